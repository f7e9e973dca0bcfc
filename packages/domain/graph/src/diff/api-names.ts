import { memoized, uniqueBy } from '@codegenie/contracts';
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
  const [ours, theirs] = [namesIn(side), namesIn(other)];
  const moved = new Set(
    paths.flatMap((path) => [...theirs.own(path)].filter((name) => !ours.own(path).has(name))),
  );
  // A module may be public only because another passes it on, and that one may have the name itself.
  const isKept = (path: string, name: string): boolean =>
    moved.has(name) ||
    theirs.gives(path, name) ||
    paths.some((outer) => ours.modules(outer).includes(path) && theirs.gives(outer, name));
  const nodes = paths.flatMap((path) =>
    (side.offeredBy?.(path) ?? []).flatMap(({ name, to, line = 1 }) => {
      if (to === undefined || !staysPublic(to) || isKept(path, name)) return [];
      const node = side.nodesIn(side.pathOf(to) ?? '').find(({ id }) => id === to);
      return node ? { ...node, id: symbolId(path, name), name, path, line } : [];
    }),
  );
  return uniqueBy(nodes, ({ id }) => id);
}

function namesIn({ offeredBy, edgesIn, pathOf }: Comparable) {
  const own = memoized((path: string) => new Set(offeredBy?.(path).map(({ name }) => name)));
  const passedOn = (path: string): string[] =>
    edgesIn(path).flatMap(({ kind, to }) => (kind === 'exports' && pathOf(to) === to ? to : []));
  const modules = memoized((path: string) => [path, ...reachableFrom(path, passedOn)]);
  const gives = (path: string, name: string): boolean =>
    modules(path).some((at) => own(at).has(name));
  return { own, modules, gives };
}
