import {
  CodegenieError,
  didYouMean,
  type ErrorCode,
  isCodegenieError,
  type Store,
} from '@codegenie/contracts';
import { series } from '@codegenie/formats/markdown-text';
import type { FindingPorts } from '../ports.ts';
import { FindingFolder, type Ids } from './finding-folder.ts';
import { type Entry, INDEX } from './formats.ts';
import { isSafeId, safeId } from './ids.ts';
import { committedFiles, type Draft, type Files, transact } from './journal.ts';
import { progressOf } from './progress.ts';
import { decoded, encoded } from './versioned.ts';

/** The runs in one output folder. */
export class Runs {
  readonly #store: Store;
  readonly #folder: string;

  constructor(outputDir: string | undefined, ports: FindingPorts) {
    ({ store: this.#store, folder: this.#folder } = ports.openRuns(outputDir));
  }

  /** A finding that exists, or else an error with the code `absent`. The run may go unsaid if only one has it. */
  find(
    { runId, findingId }: { readonly runId?: string | undefined; readonly findingId: string },
    absent: ErrorCode,
  ): FindingFolder {
    safeId(findingId, 'finding');
    const files = committedFiles(this.#store);
    const runIds = this.#runIds(files, runId);
    const having = runIds.filter((run) => findingIds(files, run).includes(findingId));
    if (having.length > 1) {
      const message = `Several runs have a finding "${findingId}": ${series(having.reverse(), 5)}. Give the run's id.`;
      throw new CodegenieError('ambiguous', message);
    }
    if (having[0]) return new FindingFolder(files, this.#folder, { runId: having[0], findingId });
    const where = runId === undefined ? this.#folder : `${this.#folder}/${runId}`;
    const hint = didYouMean(
      findingId,
      runIds.flatMap((run) => findingIds(files, run)),
    );
    throw new CodegenieError(
      absent,
      `There is no finding "${findingId}" in ${where}.${hint} Extract it first.`,
      { tip: '"codegenie finding list" shows those that there are.' },
    );
  }

  /** Every finding, of one run or of all. */
  list(only: string | undefined): (Ids & Entry)[] {
    const files = committedFiles(this.#store);
    return this.#runIds(files, only).flatMap((runId) =>
      Array.from(this.#entries(files, runId), ([findingId, entry]) => ({
        runId,
        findingId,
        ...entry,
      })),
    );
  }

  /** Takes one step, alone among all writers. Its files and the run's index change together. */
  async change<Result>(
    ids: Ids,
    step: (folder: FindingFolder<Draft>, now: string) => Result,
    signal: AbortSignal,
  ): Promise<Ids & Result> {
    const indexed = (draft: Draft): Ids & Result => {
      const now = new Date().toISOString();
      const folder = new FindingFolder(draft, this.#folder, ids);
      const result = step(folder, now);
      const entries = this.#entries(draft, ids.runId);
      entries.set(ids.findingId, { ...progressOf(folder), updated_at: now });
      const index = { run_id: ids.runId, updated_at: now, findings: Object.fromEntries(entries) };
      draft.write(`${ids.runId}/${INDEX.file}`, encoded(index));
      return { ...ids, ...result };
    };
    try {
      return await transact(this.#store, indexed, signal);
    } catch (cause) {
      if (!isCodegenieError(cause, 'write_failed', 'unreadable_file', 'locked')) throw cause;
      throw new CodegenieError('io_error', cause.message, { cause });
    }
  }

  #runIds(files: Files, only: string | undefined): string[] {
    return only === undefined ? files.folders('.').filter(isSafeId) : [safeId(only, 'run')];
  }

  /** The folders say which findings there are. What the index lacks is worked out again. */
  #entries(files: Files, runId: string): Map<string, Entry> {
    const indexed = new Map(Object.entries(this.#indexOf(files, runId)));
    return new Map(
      findingIds(files, runId).map((findingId) => [
        findingId,
        indexed.get(findingId) ??
          progressOf(new FindingFolder(files, this.#folder, { runId, findingId })),
      ]),
    );
  }

  #indexOf(files: Files, runId: string): Record<string, Entry> {
    const path = `${runId}/${INDEX.file}`;
    try {
      return decoded(INDEX, files.read(path) ?? '', `${this.#folder}/${path}`).findings;
    } catch (error) {
      if (isCodegenieError(error, INDEX.damage)) return {};
      throw error;
    }
  }
}

function findingIds(files: Files, runId: string): string[] {
  return files.folders(`${runId}/findings`).filter(isSafeId);
}
