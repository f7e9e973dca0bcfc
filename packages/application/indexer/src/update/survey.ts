import {
  type Extent,
  HEAD_BYTES,
  isCodegenieError,
  messageOf,
  type WorkingTree,
} from '@codegenie/contracts';
import type { Dialect, Extraction, ExtractionJob, Languages } from '@codegenie/graph';
import { Column, State } from '../store/entry.ts';
import type { GraphIndex } from '../store/graph-index.ts';

/** A judgment: above the largest files that people write by hand, and a second to read. */
const MAX_CODE_MEGABYTES = 4;

/** A file that is new, or whose content has changed. */
export interface Arrival {
  readonly path: string;
  /** Undefined if only its start is read, to see whether it is text. */
  readonly dialect?: Dialect | undefined;
  hash: string;
  state: State;
  problem?: string | undefined;
  facts?: Uint8Array | undefined;
}

export interface Needs {
  readonly tree: WorkingTree;
  readonly languages: Languages;
  readonly previous: GraphIndex | undefined;
  readonly onProgress: (done: number, total: number) => void;
  readonly signal: AbortSignal;
}

/** Reads each file that the previous index does not have as it now is. */
export async function readArrivals(needs: Needs): Promise<Arrival[]> {
  const { tree, languages, previous, onProgress, signal } = needs;
  const arrivals = findArrivals(needs);
  const takeMoved = previous && movedFiles(previous, languages);
  const jobs: ExtractionJob[] = [];
  const chores: (() => Promise<unknown>)[] = [];
  let done = 0;
  for (const arrival of arrivals) {
    const { path, dialect } = arrival;
    if (!dialect) chores.push(() => read(tree, arrival, 'head'));
    else if (!takeMoved?.(arrival, dialect)) {
      jobs.push({
        dialect,
        size: tree.info(path).size,
        read: () => read(tree, arrival, 'whole'),
        done(extraction) {
          accept(arrival, extraction);
          onProgress(++done, jobs.length);
        },
      });
    }
  }
  if (arrivals.length > 0) await languages.extractAll(jobs, chores, signal);
  return arrivals;
}

function findArrivals({ tree, languages, previous }: Needs): Arrival[] {
  const arrivals: Arrival[] = [];
  const known = previous?.hashes() ?? [];
  for (const path of tree.files) {
    const named = languages.dialectOf(path);
    const dialect = tree.info(path).size <= MAX_CODE_MEGABYTES * 2 ** 20 ? named : undefined;
    const hash = previous ? hashOf(tree, path, dialect ? 'whole' : 'head') : '';
    if (known[previous?.positionOf(path) ?? -1] === hash) continue;
    const problem = dialect ? undefined : named && tooLarge(named);
    arrivals.push({ path, dialect, hash, state: State.text, problem, facts: undefined });
  }
  return arrivals;
}

function tooLarge({ kind }: Dialect): string {
  return `larger than the limit of ${MAX_CODE_MEGABYTES} MB for ${kind === 'file' ? 'code' : 'a page'}`;
}

/** The text, unless the file is binary or cannot be read. The hash is that of what was read. */
async function read(
  tree: WorkingTree,
  arrival: Arrival,
  extent: Extent,
): Promise<string | undefined> {
  let text: string | undefined;
  try {
    text = await tree.readText(
      arrival.path,
      extent === 'head' ? { maxBytes: HEAD_BYTES } : undefined,
    );
  } catch (error) {
    if (!isCodegenieError(error, 'unreadable_file')) throw error;
    arrival.problem = messageOf(error.cause);
  }
  arrival.hash = hashOf(tree, arrival.path, extent);
  // As git decides it: text has no NUL near its start.
  const firstNul = text?.indexOf('\0') ?? -1;
  if (firstNul === -1 || firstNul >= HEAD_BYTES) return text;
  Object.assign(arrival, { state: State.binary, problem: 'binary' });
  return undefined;
}

/** Half of a hash tells contents apart as surely, and the index holds one for every file. */
export function hashOf(tree: WorkingTree, path: string, extent: Extent): string {
  return extent[0] + tree.contentHash(path, extent).slice(0, 31);
}

function accept(arrival: Arrival, { facts, problem }: Extraction): void {
  arrival.state = facts ? State.code : State.text;
  arrival.facts = facts;
  arrival.problem = problem;
}

/** Gives a new file the facts of a known one with the same content, if there is one. */
function movedFiles(
  previous: GraphIndex,
  languages: Languages,
): (arrival: Arrival, dialect: Dialect) => boolean {
  let positions: Map<string, number> | undefined;
  return (arrival, dialect) => {
    if (previous.positionOf(arrival.path) !== undefined) return false;
    positions ??= new Map(previous.hashes().map((hash, position) => [hash, position]));
    const position = positions.get(arrival.hash);
    if (position === undefined || previous.get(position, Column.state) !== State.code) return false;
    const from = previous.paths[position] as string;
    if (languages.dialectOf(from) !== dialect) return false;
    const problem = previous.header.problems.find(([path]) => path === from)?.[1];
    accept(arrival, { facts: previous.recordAt(position).facts, problem });
    return true;
  };
}
