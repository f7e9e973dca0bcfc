import { dirname } from 'node:path';
import { execute, jsonLinesOf, type Run, type Runner } from './runner.ts';

/** A line of `cargo test --message-format=json`. */
interface Artifact {
  readonly executable?: string | null;
  readonly manifest_path: string;
  readonly profile?: { readonly test: boolean };
}

/** A line from a program of tests. Only its list tells the file. */
interface Event {
  readonly type: string;
  readonly event: string;
  readonly name?: string;
  readonly ignore?: boolean;
  readonly source_path?: string;
}

/** The arguments are flags of `cargo test`. Documentation tests are not run. */
export const cargo: Runner = async (run) => {
  const command = ['cargo', 'test', '--workspace', '--tests', '--no-run', '--message-format=json'];
  const build = await execute(run, [...command, ...run.args]);
  if (build.status !== 0) return undefined;
  const [files, failed]: [string[], string[]] = [[], []];
  for (const artifact of jsonLinesOf<Artifact>(build.stdout)) {
    if (!artifact.executable || !artifact.profile?.test) continue;
    const tests = (await eventsOf(run, artifact, '--list')).filter((it) => it.source_path);
    const events = await eventsOf(run, artifact);
    if (events.at(-1)?.type !== 'suite') return undefined;
    const failures = new Set(events.filter((it) => it.event === 'failed').map((it) => it.name));
    for (const { name, ignore, source_path: path = '' } of tests) {
      if (!ignore) files.push(path);
      if (failures.has(name)) failed.push(path);
    }
  }
  return { files, failed };
};

/** As Cargo runs it. A stable compiler's tests write JSON only with `RUSTC_BOOTSTRAP`. */
async function eventsOf(run: Run, artifact: Artifact, ...args: string[]): Promise<Event[]> {
  const root = dirname(artifact.manifest_path);
  const command = [artifact.executable ?? '', '-Zunstable-options', '--format=json', ...args];
  const env = { RUSTC_BOOTSTRAP: '1', CARGO_MANIFEST_DIR: root };
  return jsonLinesOf((await execute({ ...run, root }, command, env)).stdout);
}
