import {
  type Extent,
  type FileTree,
  HEAD_BYTES,
  isCodegenieError,
  messageOf,
} from '@codegenie/contracts';
import {
  type Dialect,
  type Extraction,
  type Language,
  type Languages,
  PRELUDE_DIALECT,
} from '@codegenie/graph';
import { Column, State } from '../store/entry.ts';
import type { GraphIndex } from '../store/graph-index.ts';

/** A judgment: above the largest files that people write by hand, and a second to read. */
const MAX_CODE_MEGABYTES = 4;

/** A file that is new, or whose content has changed. Reading it fills in what is not `readonly`. */
export interface Arrival {
  readonly path: string;
  /** Undefined if only its start is read, to see whether it is text. */
  readonly dialect: Dialect | undefined;
  hash: string;
  state: State;
  problem: string | undefined;
}

/** The files that the previous index does not have as they now are. */
export function findArrivals(
  tree: FileTree,
  languages: Languages,
  previous: GraphIndex | undefined,
): Arrival[] {
  const arrivals: Arrival[] = [];
  const known = previous?.hashes() ?? [];
  for (const path of tree.files) {
    const named = languages.dialectOf(path);
    const dialect = tree.info(path).size <= MAX_CODE_MEGABYTES * 2 ** 20 ? named : undefined;
    const hash = previous ? hashOf(tree, path, dialect ? 'whole' : 'head') : '';
    if (known[previous?.positionOf(path) ?? -1] === hash) continue;
    arrivals.push({
      path,
      dialect,
      hash,
      state: State.text,
      problem: dialect ? undefined : tooLarge(named),
    });
  }
  return arrivals;
}

/** A language's prelude arrives like a file, with the first of its files. */
export function preludeArrival(path: string, language: Language): Arrival {
  const dialect: Dialect = { name: PRELUDE_DIALECT, label: '', kind: 'file', language };
  return { path, dialect, hash: '', state: State.prelude, problem: undefined };
}

/** The text, unless the file is binary or cannot be read. The hash is that of what was read. */
export async function readArrival(tree: FileTree, arrival: Arrival): Promise<string | undefined> {
  if (arrival.state === State.prelude) return '';
  let text: string | undefined;
  try {
    text = await tree.readText(
      arrival.path,
      arrival.dialect ? undefined : { maxBytes: HEAD_BYTES },
    );
  } catch (error) {
    if (!isCodegenieError(error, 'unreadable_file')) throw error;
    arrival.problem = messageOf(error.cause);
  }
  arrival.hash = hashOf(tree, arrival.path, arrival.dialect ? 'whole' : 'head');
  // As git decides it: text has no NUL near its start.
  if (!text?.slice(0, HEAD_BYTES).includes('\0')) return text;
  Object.assign(arrival, { state: State.binary, problem: 'binary' });
  return undefined;
}

/** Half of a hash tells contents apart as surely, and the index holds one for every file. */
export function hashOf(tree: FileTree, path: string, extent: Extent): string {
  return extent[0] + tree.contentHash(path, extent).slice(0, 31);
}

/** For a new file, the extraction of a known one with the same content, if there is one. */
export function movedFiles(
  previous: GraphIndex,
  languages: Languages,
): (arrival: Arrival) => Extraction | undefined {
  let positions: Map<string, number> | undefined;
  return ({ path, hash, dialect }) => {
    if (previous.positionOf(path) !== undefined) return undefined;
    positions ??= new Map(previous.hashes().map((each, position) => [each, position]));
    const position = positions.get(hash);
    if (position === undefined || previous.get(position, Column.state) !== State.code)
      return undefined;
    const from = previous.paths[position] as string;
    if (languages.dialectOf(from) !== dialect) return undefined;
    const problem = previous.header.problems.find(([each]) => each === from)?.[1];
    return { facts: previous.recordAt(position).facts, problem };
  };
}

function tooLarge(dialect: Dialect | undefined): string | undefined {
  const what = dialect?.kind === 'file' ? 'code' : 'a page';
  return dialect && `larger than the limit of ${MAX_CODE_MEGABYTES} MB for ${what}`;
}
