import { unique } from '@codegenie/contracts';
import { nameOf as fileNameOf, folderOf, isInside } from '@codegenie/formats/paths';
import { reachableFrom } from '../algorithms/reachable.ts';
import type { Edge, GraphNode } from '../model.ts';
import { namesOnlyIn } from './api-names.ts';
import type { Comparable } from './comparable.ts';
import type { ChangedEdges } from './edges.ts';
import { type MatchedSides, matchingOf, type Pair } from './matching.ts';
import { outermost, ownerOf } from './members.ts';

export interface ApiChanges {
  /** As they were. One that has a `now` is still there, and is no longer public. */
  readonly removed: readonly { readonly node: GraphNode; readonly now?: GraphNode | undefined }[];
  /** Another signature, or another place to import it from. */
  readonly changed: readonly Pair[];
  readonly added: readonly GraphNode[];
}

/** A class that comes or goes stands for its members. */
export function apiChanges(sides: MatchedSides, edges: ChangedEdges): ApiChanges {
  const { before, after, matching } = sides;
  const [wasPublic, isPublic] = [before.isPublic, after.isPublic];
  if (!wasPublic || !isPublic) return { removed: [], changed: [], added: [] };
  const was = ({ id, path }: GraphNode): boolean => id !== path && wasPublic(id);
  const is = ({ id, path }: GraphNode): boolean => id !== path && isPublic(id);
  const exposed = exposedBy(sides, edges);
  const pairs = [
    ...matching.kept,
    ...matching.moved,
    ...matchingOf({ ...sides, paths: exposed }).kept,
  ];
  const modules = [...sides.paths, ...exposed];
  const staysPublic = (id: string): boolean => wasPublic(id) && isPublic(id);
  const removed = [
    ...matching.removed
      .filter((node) => was(node) && !isInherited(node, sides))
      .map((node) => ({ node })),
    ...pairs.flatMap(([node, now]) => (was(node) && !is(now) ? { node, now } : [])),
    ...namesOnlyIn(before, after, modules, staysPublic).map((node) => ({ node })),
  ];
  const added = [
    ...matching.added.filter(is),
    ...pairs.flatMap(([old, now]) => (is(now) && !was(old) ? now : [])),
    ...namesOnlyIn(after, before, modules, staysPublic),
  ];
  const both = pairs.filter(([old, now]) => was(old) && is(now));
  const relocated = outermost(
    both.filter((pair) => isRelocated(pair, sides)),
    ([old]) => old,
  );
  return {
    removed: outermost(removed, ({ node }) => node),
    changed: unique([...both.filter(matching.isReshaped), ...relocated]),
    added: outermost(added, (node) => node),
  };
}

/** The files that are the same, but that one which differs may pass on, or has in its package. */
function exposedBy({ before, after, paths, rulesOf }: MatchedSides, edges: ChangedEdges): string[] {
  const imported = [...edges.added, ...edges.removed].flatMap(({ kind, to }) =>
    kind === 'imports' ? to : [],
  );
  const found = new Set([...paths, ...imported]);
  for (const path of found) {
    const offersImports =
      fileNameOf(path).startsWith('__init__.') || rulesOf(path)?.declaredAs !== undefined;
    const exposes = ({ kind, to }: Edge): boolean =>
      kind === 'exports' ||
      kind === 'contains' ||
      (kind === 'imports' && offersImports && isInside(folderOf(path), to));
    for (const side of [before, after])
      for (const { to } of side.edgesIn(path).filter(exposes)) found.add(side.pathOf(to) ?? path);
  }
  return [...found].slice(paths.length);
}

/** Whether a member that is gone is still to be had from a base of its class. */
function isInherited({ id, name }: GraphNode, { after, matching }: MatchedSides): boolean {
  const owner = matching.idNow(ownerOf(id));
  if (owner === undefined || owner === id) return false;
  return reachableFrom(owner, (at) => basesOf(after, at)).some((base) =>
    after.nodesIn(after.pathOf(base) ?? '').some((node) => node.id === `${base}.${name}`),
  );
}

function basesOf(side: Comparable, id: string): string[] {
  return side
    .edgesIn(side.pathOf(id) ?? '')
    .flatMap(({ kind, from, to }) =>
      from === id && (kind === 'extends' || kind === 'implements') ? to : [],
    );
}

/** Whether its users have to import it from somewhere else. */
function isRelocated([old, now]: Pair, { before, after, paths, rulesOf }: MatchedSides): boolean {
  const [from = '', to = ''] = [old.path, now.path];
  if (from === to) return false;
  const { packages, submodulesOf, declaredAs } = rulesOf(from) ?? {};
  if (packages) return folderOf(from) !== folderOf(to);
  // Where no path of modules leads to it, it is had from its package's entry points, wherever it lies.
  if (!submodulesOf && !declaredAs) return false;
  if (after.namesIn?.(from).imported.includes(now.name)) return false;
  const passesOn = (side: Comparable, path: string, { id }: GraphNode): boolean =>
    side.edgesIn(path).some((edge) => edge.kind === 'exports' && edge.to === id);
  return !paths.some((path) => passesOn(before, path, old) && passesOn(after, path, now));
}
