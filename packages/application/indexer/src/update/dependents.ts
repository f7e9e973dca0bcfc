import { groupBy, memoized } from '@codegenie/contracts';
import { foldersHolding } from '@codegenie/formats/paths';
import { type Key, keyOf } from '@codegenie/graph';
import { FileChange } from '@codegenie/graph/link';
import { Column, State } from '../store/entry.ts';
import type { GraphIndex } from '../store/graph-index.ts';
import type { Workset } from './workset.ts';

/** A judgment: past this share of changed files, linking all is quicker than finding out which. */
const MAX_CHANGED_SHARE = 0.25;
const MIN_CHANGED = 50;

/**
 * The unchanged files whose links may differ now: those that looked at something that has changed.
 * `cameOrWent` are the paths that only one of the two graphs has.
 */
export function dependentsOf(
  workset: Workset,
  previous: GraphIndex,
  cameOrWent: readonly string[],
): string[] {
  const changed = workset.changedPaths();
  const isKept = (position: number): boolean =>
    previous.get(position, Column.state) === State.code &&
    !workset.isChanged(previous.paths[position] as string);
  if (changed.length > Math.max(MIN_CHANGED, previous.paths.length * MAX_CHANGED_SHARE)) {
    return previous.paths.filter((_, position) => isKept(position));
  }

  const changes = changed.map(
    (path) => new FileChange(path, workset.before(path), workset.open(path)),
  );
  const changesByKey = groupBy(
    changes.flatMap((change) => change.keys().map((key) => ({ key, change }))),
    ({ key }) => key,
  );
  const folders = new Set([...foldersHolding(cameOrWent)].map(keyOf));
  const isAffected = memoized(
    (key: Key) =>
      folders.has(key) ||
      (changesByKey.get(key)?.some(({ change }) => change.affects(key)) ?? false),
  );
  const found = new Set<number>();
  previous.find([...changesByKey.keys(), ...folders], (position, key) => {
    if (!found.has(position) && isKept(position) && isAffected(key)) found.add(position);
  });
  return [...found].map((position) => previous.paths[position] as string);
}
