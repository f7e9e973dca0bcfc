import { basename } from 'node:path';
import { draws } from './draw.ts';
import { diffOf, git, undoChanges } from './git.ts';
import { inject } from './inject.ts';
import { type RunSuite, runnerFor } from './runners/index.ts';
import { sitesIn } from './sites/index.ts';
import { appendFault, type Fault, readTruth, type Suite, writeSuite } from './truth.ts';

export interface RecordOptions {
  readonly folder: string;
  /** A runner's name, then its arguments. */
  readonly runner: string;
  /** How many faults must fail a test. */
  readonly count: number;
  /** The limit of one run of the suite. */
  readonly seconds: number;
}

/** Adds faults to the repository's truth, from where an earlier run stopped. */
export async function record(root: string, options: RecordOptions): Promise<void> {
  const { folder, runner, count, seconds } = options;
  const name = basename(root);
  const run = runnerFor(root, runner, seconds);
  const commit = git(root, ['rev-parse', 'HEAD']).trim();
  const known = readTruth(folder, name);
  if (known && (known.suite.commit !== commit || known.suite.runner !== runner)) {
    throw new Error(`${name} was recorded at ${known.suite.commit} with '${known.suite.runner}'`);
  }
  let failed = known?.faults.filter((fault) => fault.outcome === 'failed').length ?? 0;
  if (failed >= count) return;

  await whileRestoring(root, async () => {
    const suite = await withoutFault(run, known?.suite ?? { commit, runner, ...NO_FILES });
    writeSuite(folder, name, suite);
    undoChanges(root);
    const recorded = new Set(known?.faults.map((fault) => fault.diff));
    for (const draw of draws(sitesIn(root), commit)) {
      const description = inject(root, draw);
      const diff = diffOf(root);
      const outcome = recorded.has(diff) ? undefined : await withFault(run, suite);
      undoChanges(root);
      if (!outcome) continue;
      const fault: Fault = { kind: draw.site.kind, description, ...outcome, diff };
      appendFault(folder, name, fault);
      if (fault.outcome === 'failed') failed += 1;
      console.error(`${name} ${failed}/${count}: ${description}: ${summaryOf(fault)}`);
      if (failed >= count) break;
    }
    writeSuite(folder, name, await withoutFault(run, suite));
  });
}

const NO_FILES = { files: [], unstable: [] };

/** Leaves the repository clean, as it must be found, even when interrupted. */
async function whileRestoring(root: string, work: () => Promise<void>): Promise<void> {
  const changes = git(root, ['status', '--porcelain', '--untracked-files=normal']);
  if (changes) throw new Error(`Recording would discard changes in ${root}:\n${changes}`);
  const restore = (): void => undoChanges(root);
  const stop = (): never => process.exit(130);
  process.on('exit', restore).on('SIGINT', stop).on('SIGTERM', stop);
  try {
    await work();
  } finally {
    process.off('exit', restore).off('SIGINT', stop).off('SIGTERM', stop);
    restore();
  }
}

/** Runs the suite twice, and adds the files that fail to those known to be unstable. */
async function withoutFault(run: RunSuite, suite: Suite): Promise<Suite> {
  const [first, second] = [await run({ isFaultless: true }), await run({ isFaultless: true })];
  if (!first || !second) throw new Error('The suite does not finish, even with no fault');
  const files = [...new Set(first.files)].sort();
  const unstable = within(files, [...suite.unstable, ...first.failed, ...second.failed]);
  if (unstable.length === files.length) throw new Error('No test file passes, even with no fault');
  return { ...suite, files, unstable };
}

async function withFault(run: RunSuite, suite: Suite): Promise<Pick<Fault, 'outcome' | 'failing'>> {
  const result = await run({ isFaultless: false });
  if (!result) return { outcome: 'unfinished', failing: [] };
  const failing = within(suite.files, result.failed).filter(
    (file) => !suite.unstable.includes(file),
  );
  return { outcome: failing.length > 0 ? 'failed' : 'passed', failing };
}

function within(files: readonly string[], places: readonly string[]): string[] {
  return files.filter((file) =>
    places.some((place) => place === '.' || file === place || file.startsWith(`${place}/`)),
  );
}

function summaryOf({ outcome, failing }: Fault): string {
  return outcome === 'failed' ? `${failing.length} failed` : outcome;
}
