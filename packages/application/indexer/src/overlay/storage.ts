import { type Hasher, type Store, unique } from '@codegenie/contracts';
import type { Answer } from '@codegenie/graph/overlay';
import { contentOf, writeChecked } from '../store/checked-file.ts';
import type { GraphIndex } from '../store/graph-index.ts';
import { OVERLAY_FILE } from '../store/index-file.ts';

interface Stored {
  /** That of the graph, since sites are numbered by the build that extracted them. */
  readonly origin: string;
  /** Each with the hash that it had when the servers were asked. */
  readonly files: readonly (readonly [path: string, hash: string])[];
  /** Paths are given as positions in `files`. */
  readonly answers: readonly (readonly [
    path: number,
    site: number,
    server: string,
    links: Answer['links'],
    involved: readonly number[],
  ])[];
}

export interface Answers {
  readonly standing: readonly Answer[];
  /** Those of which a file has changed. */
  readonly lapsed: readonly Answer[];
}

/** Undefined if the file is damaged. One of another origin has no answers. */
export function decodeAnswers(
  file: Uint8Array,
  index: GraphIndex,
  hasher: Hasher,
): Answers | undefined {
  const stored = parse(contentOf(file, hasher));
  if (!stored) return undefined;
  const [standing, lapsed]: [Answer[], Answer[]] = [[], []];
  if (stored.origin !== index.header.origin) return { standing, lapsed };
  const isSame = stored.files.map(([path, hash]) => hashIn(index, path) === hash);
  const pathAt = (position: number): string => stored.files[position]?.[0] as string;
  for (const [path, site, server, links, involved] of stored.answers) {
    const list = involved.every((position) => isSame[position]) ? standing : lapsed;
    list.push({ path: pathAt(path), site, server, links, involved: involved.map(pathAt) });
  }
  return { standing, lapsed };
}

/** Adds to the stored answers that still stand, in one step. Call it under the store's lock. */
export function saveAnswers(
  store: Store,
  hasher: Hasher,
  index: GraphIndex,
  added: readonly Answer[],
): void {
  const file = store.readBytes(OVERLAY_FILE);
  const kept = (file && decodeAnswers(file, index, hasher))?.standing ?? [];
  const byCall = new Map([...kept, ...added].map((each) => [`${each.site} ${each.path}`, each]));
  const answers = [...byCall.values()];
  const paths = unique(answers.flatMap(({ involved }) => involved));
  const positions = new Map(paths.map((path, position) => [path, position]));
  const positionOf = (path: string): number => positions.get(path) as number;
  const stored: Stored = {
    origin: index.header.origin,
    files: paths.map((path) => [path, hashIn(index, path) as string]),
    answers: answers.map(({ path, site, server, links, involved }) => [
      positionOf(path),
      site,
      server,
      links,
      involved.map(positionOf),
    ]),
  };
  writeChecked(store, hasher, OVERLAY_FILE, Buffer.from(JSON.stringify(stored)));
}

function hashIn(index: GraphIndex, path: string): string | undefined {
  return index.hashes()[index.positionOf(path) ?? -1];
}

function parse(content: Uint8Array | undefined): Stored | undefined {
  try {
    return content && (JSON.parse(new TextDecoder().decode(content)) ?? undefined);
  } catch {
    return undefined;
  }
}
