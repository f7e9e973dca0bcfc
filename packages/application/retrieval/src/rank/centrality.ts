import { counted } from '@codegenie/contracts';
import { linksTo } from '@codegenie/graph';
import type { CurrentGraph } from '@codegenie/indexer';
import type { FileIndex } from '../files/file-index.ts';
import type { Signal } from './signal.ts';

/** A judgment. */
const MANY_USERS = 100;

/** For each node, how many files link to it. This opens none of them. */
export function countUsers(
  ids: readonly string[],
  { index }: CurrentGraph,
): (id: string) => number {
  const counts = new Map<number, number>();
  index.find(ids.map(linksTo), (_, key) => counts.set(key, (counts.get(key) ?? 0) + 1));
  return (id) => counts.get(linksTo(id)) ?? 0;
}

export function centralityOf(
  entries: readonly number[],
  index: FileIndex,
  current: CurrentGraph,
): Signal {
  const usersOf = countUsers(
    entries.map((entry) => index.pathOf(entry)),
    current,
  );
  return {
    entries: [],
    valueOf: (entry) => Math.log1p(usersOf(index.pathOf(entry))) / Math.log(MANY_USERS),
    reasonOf: (entry) =>
      `${counted(usersOf(index.pathOf(entry)), 'file imports', 'files import')} or name it`,
  };
}
