import { groupBy, memoized, uniqueBy } from '@codegenie/contracts';
import type { Edge, EdgeKind, GraphNode, Place } from '../model.ts';
import type { Comparable } from './comparable.ts';
import type { ChangedEdges } from './edges.ts';
import type { MatchedSides } from './matching.ts';
import { nameOf } from './matching.ts';
import { outermost } from './members.ts';

/** A use of a symbol that is no longer there. */
export interface Dangling extends Omit<Place, 'column'> {
  /** The id that the symbol had. */
  readonly to: string;
  /** Set if it is only inferred, since the names that lead nowhere were not saved. */
  readonly possible: boolean;
}

const USES: ReadonlySet<EdgeKind> = new Set(['calls', 'references', 'extends', 'implements']);

/** The edge to a deleted function is gone, whether or not its call is. The name left behind tells which. */
export function danglingOf(sides: MatchedSides, edges: ChangedEdges): Dangling[] {
  const { before, after, matching } = sides;
  const former = [...matching.removed, ...matching.moved.map(([was]) => was)];
  // Where a whole class is gone, what had its type has another now, which may have the same members.
  const gone = new Map(
    outermost(former, (node) => node).flatMap((node) =>
      node.id === node.path ? [] : [[node.id, node]],
    ),
  );
  const lost = edges.removed.filter(({ kind, to }) => USES.has(kind) && gone.has(to));
  const found =
    before.namesIn && after.namesIn
      ? byNames(sides, lost, gone)
      : byLength(sides, { added: edges.added, removed: lost }, gone);
  return uniqueBy(found, ({ path, line, to }) => `${path}\0${line}\0${to}`);
}

/** A symbol must have more unresolved uses of the name than it had, since those may be of something else. */
function byNames(
  { before, after, matching }: MatchedSides,
  lost: readonly Edge[],
  gone: ReadonlyMap<string, GraphNode>,
): Dangling[] {
  const usesIn = (side: Comparable, idOf: (id: string) => string | undefined) =>
    memoized((path: string) =>
      groupBy(
        side.namesIn?.(path).unresolved.filter(({ kind }) => kind !== 'import') ?? [],
        ({ from, name }) => `${idOf(from)}\0${name}`,
      ),
    );
  const [had, has] = [usesIn(before, matching.idNow), usesIn(after, (id) => id)];
  const targetsByFiles = groupBy(lost, ({ from }) => {
    const was = before.pathOf(from) as string;
    return `${was}\0${after.pathOf(matching.idNow(from) ?? matching.idNow(was) ?? was)}`;
  });
  return [...targetsByFiles].flatMap(([files, edges]) => {
    const [was = '', path = ''] = files.split('\0');
    const used = new Map(
      edges.map(({ from, to }) => [`${matching.idNow(from)}\0${gone.get(to)?.name}`, to]),
    );
    // Code that is new may well mean something else by the name of a member or of a local.
    const topLevel = new Map(edges.map(({ to }) => [nameOf(gone.get(to) as GraphNode), to]));
    return [...has(path)].flatMap(([key, uses]) => {
      const to = used.get(key) ?? topLevel.get(uses[0].name);
      if (to === undefined || uses.length <= (had(was).get(key)?.length ?? 0)) return [];
      return uses.map(({ from, name, line }) => ({ from, path, line, name, to, possible: false }));
    });
  });
}

/** A user that is as long as it was, and uses nothing new, was probably not edited. */
function byLength(
  { matching }: MatchedSides,
  { added, removed }: ChangedEdges,
  gone: ReadonlyMap<string, GraphNode>,
): Dangling[] {
  const lengthOf = ({ line = 0, endLine = 0 }: GraphNode): number => endLine - line;
  const edited = new Set(added.flatMap(({ kind, from }) => (USES.has(kind) ? from : [])));
  const users = new Map(matching.kept.map((pair) => [pair[0].id, pair]));
  return removed.flatMap(({ from, to, line = 1 }) => {
    const [was, now] = users.get(from) ?? [];
    if (!was || !now || lengthOf(was) !== lengthOf(now) || edited.has(now.id)) return [];
    return {
      from: now.id,
      path: now.path as string,
      line: line - (was.line ?? 0) + (now.line ?? 0),
      name: gone.get(to)?.name ?? '',
      to,
      possible: true,
    };
  });
}
