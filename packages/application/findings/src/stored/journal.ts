import { type Store, unique } from '@codegenie/contracts';
import * as z from 'zod';
import { checked } from '../json.ts';
import { FORMAT_VERSION } from './formats.ts';

/** No id starts with a dot. */
const JOURNAL = '.pending.json';

const journalSchema = z.object({
  schema_version: z.literal(FORMAT_VERSION),
  files: z.record(z.string(), z.string()),
});

/** The files as the steps that have been committed leave them. */
export interface Files {
  read(path: string): string | undefined;
  /** The names of the folders directly in a folder, sorted. */
  folders(folder: string): string[];
}

export interface Draft extends Files {
  write(path: string, text: string): void;
}

/** Readers do not wait: they see a step that is under way, or was cut short, as done. */
export function committedFiles(store: Store): Files {
  return overlaid(store, pendingIn(store));
}

/**
 * Writes all the files of a step or none. They go first into one journal, whose arrival is the
 * commit. If the writer is killed after that, the next one completes the step.
 */
export function transact<Result>(
  store: Store,
  step: (draft: Draft) => Result,
  signal: AbortSignal,
): Promise<Result> {
  return store.exclusively(() => {
    apply(store, pendingIn(store));
    const files = new Map<string, string>();
    const result = step({
      ...overlaid(store, files),
      write: (path, text) => files.set(path, text),
    });
    if (files.size > 0) {
      const journal = { schema_version: FORMAT_VERSION, files: Object.fromEntries(files) };
      store.write(JOURNAL, JSON.stringify(journal), { durable: true });
      apply(store, files);
    }
    return result;
  }, signal);
}

function apply(store: Store, files: ReadonlyMap<string, string>): void {
  for (const [path, text] of files) store.write(path, text, { durable: true });
  store.remove(JOURNAL);
}

function pendingIn(store: Store): Map<string, string> {
  const text = store.read(JOURNAL);
  if (text === undefined) return new Map();
  const { files } = checked(journalSchema, text, {
    code: 'io_error',
    subject: `runs/${JOURNAL}, which holds a step that was cut short,`,
    advice: 'Upgrade codegenie, or move the file away to drop that step.',
  });
  return new Map(Object.entries(files));
}

function overlaid(store: Store, pending: ReadonlyMap<string, string>): Files {
  return {
    read: (path) => pending.get(path) ?? store.read(path),
    folders(folder) {
      const lead = folder === '.' ? '' : `${folder}/`;
      const paths = [...store.folders(folder).map((path) => `${path}/`), ...pending.keys()];
      const below = paths.filter((path) => path.startsWith(lead));
      return unique(
        below.flatMap((path) => /^[^/]+(?=\/)/.exec(path.slice(lead.length)) ?? []),
      ).sort();
    },
  };
}
