import { CodegenieError } from '@codegenie/contracts';
import { type Artifact, compose } from './artifact/compose.ts';
import { type Circumstances, publish, type Save } from './artifact/publish.ts';
import { rawFilesOf, toRawJson } from './artifact/raw-files.ts';
import type { RepoContext } from './artifact/repo-context.ts';
import { collect } from './collect.ts';
import { audited, NOT_CACHED, type ProbeRun, reasonOf } from './coordinator/probe-run.ts';
import type { GatherPorts } from './ports.ts';
import type { RunNote } from './replay.ts';
import type { Session } from './session.ts';

/** Runs the probes and publishes their facts. There is a note if every result could be cached. */
export async function produce(
  circumstances: Circumstances,
  graph: RepoContext['graph'],
  save: Save,
  session: Session,
  ports: GatherPorts,
): Promise<{ artifact: Artifact; note: RunNote | undefined }> {
  const { contextStore: store, hasher } = ports;
  const all = [...(await ports.loadBuiltinProbes()), ...ports.customProbes];
  const runs = await collect(all, circumstances.task ?? undefined, session);
  if (!runs.some((run) => run.produced)) throw noFacts(runs);
  const { artifact, key: artifactKey } = await compose(runs, graph, session, ports);
  const probes = runs.map(audited);

  // Part of the facts must not replace the whole of the last ones.
  if (runs.some((run) => reasonOf(run) === NOT_CACHED)) return { artifact, note: undefined };

  const raw: Record<string, string> = {};
  const isSaved = await save(() => {
    for (const [path, value] of runs.flatMap((run) => [...rawFilesOf(run)])) {
      const text = `${toRawJson(value)}\n`;
      store.write(path, text);
      raw[path] = hasher.content(text);
    }
    publish({ ...circumstances, artifact, probes, rawPaths: Object.keys(raw) }, session, ports);
    return true;
  });

  const isRepeatable = isSaved && runs.every((run) => run.kind === 'Skipped' || run.key);
  return { artifact, note: isRepeatable ? { artifactKey, probes, raw } : undefined };
}

function noFacts(runs: readonly ProbeRun[]): CodegenieError {
  const lines = runs.map((run) => `  ${run.probe.name}: ${reasonOf(run)}`);
  return new CodegenieError('all_probes_failed', ['No probe gave facts.', ...lines].join('\n'));
}
