import { uniqueBy } from '@codegenie/contracts';
import type { Edge, EdgeKind } from '../model.ts';
import type { MatchedSides } from './matching.ts';

export type ChangedEdges = Readonly<Record<'added' | 'removed', readonly Edge[]>>;

/** These follow from the nodes and from the other edges. */
const DERIVED: ReadonlySet<EdgeKind> = new Set(['contains', 'tests']);

/** An edge is its kind and its ends, on however many lines. One that moved with its symbols is the same. */
export function changedEdges({ before, after, paths, matching }: MatchedSides): ChangedEdges {
  const keyOf = ({ kind, from, to }: Edge): string => `${kind}\0${from}\0${to}`;
  const idOf = (id: string): string => matching.idNow(id) ?? `\0${id}`;
  const keyNow = (edge: Edge): string =>
    keyOf({ ...edge, from: idOf(edge.from), to: idOf(edge.to) });
  const counts = ({ kind }: Edge): boolean => !DERIVED.has(kind);
  const old = uniqueBy(paths.flatMap(before.edgesIn).filter(counts), keyOf);
  const now = uniqueBy(paths.flatMap(after.edgesIn).filter(counts), keyOf);
  const [had, has] = [new Set(old.map(keyNow)), new Set(now.map(keyOf))];
  return {
    added: now.filter((edge) => !had.has(keyOf(edge))),
    removed: old.filter((edge) => !has.has(keyNow(edge))),
  };
}
