import { uniqueBy } from '@codegenie/contracts';
import { reachableFrom } from '../algorithms/reachable.ts';
import { type GraphNode, symbolId } from '../model.ts';
import type { Comparable } from './comparable.ts';

/**
 * The names that public modules have on one side and not on the other, although what they stand for is
 * public on both. Each is a node of its module, since that is where users take it from.
 */
export function namesOnlyIn(
  side: Comparable,
  other: Comparable,
  paths: readonly string[],
  staysPublic: (id: string) => boolean,
): GraphNode[] {
  const has = (state: Comparable, path: string, name: string): boolean =>
    state.offeredBy?.(path).some((each) => each.name === name) === true;
  const gives = (state: Comparable, path: string, name: string): boolean =>
    [path, ...reachableFrom(path, (at) => modulesPassedOn(state, at))].some((at) =>
      has(state, at, name),
    );
  const hasMoved = (name: string): boolean =>
    paths.some((path) => has(other, path, name) && !has(side, path, name));
  const nodes = paths.flatMap((path) =>
    (side.offeredBy?.(path) ?? []).flatMap(({ name, to, line = 1 }) => {
      if (to === undefined || !staysPublic(to) || gives(other, path, name) || hasMoved(name))
        return [];
      const node = side.nodesIn(side.pathOf(to) ?? '').find(({ id }) => id === to);
      return node ? { ...node, id: symbolId(path, name), name, path, line } : [];
    }),
  );
  return uniqueBy(nodes, ({ id }) => id);
}

function modulesPassedOn(side: Comparable, path: string): string[] {
  return side
    .edgesIn(path)
    .flatMap(({ kind, to }) => (kind === 'exports' && side.pathOf(to) === to ? to : []));
}
