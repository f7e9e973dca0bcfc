import { groupBy } from '@codegenie/contracts';
import { qualifiedNameOf } from '../algorithms/targets.ts';
import type { GraphNode } from '../model.ts';
import { shapeOf } from '../shape.ts';
import type { Comparable } from './comparable.ts';
import type { Sides } from './sides.ts';

export type Pair = readonly [was: GraphNode, now: GraphNode];

/** Which nodes of some files are the same on both sides. */
export interface Matching {
  readonly kept: readonly Pair[];
  /** Symbols that are now in another file. */
  readonly moved: readonly Pair[];
  readonly removed: readonly GraphNode[];
  readonly added: readonly GraphNode[];
  /** The present id of a former node, or undefined if it is gone. A file may have been renamed. */
  idNow(id: string): string | undefined;
  /** Whether the signature differs, as a caller sees it. */
  isReshaped(pair: Pair): boolean;
}

export interface MatchedSides extends Sides {
  readonly matching: Matching;
}

const NUMBER = /(?<! )#\d+$/;

export function matchingOf({ before, after, paths, rulesOf }: Sides): Matching {
  const shape = (node: GraphNode): string => shapeOf(node, rulesOf(node.path ?? ''));
  const [old, now] = [paths.flatMap(before.nodesIn), paths.flatMap(after.nodesIn)];
  const inPlace = paired(old, now, shape, (node) => `${node.path}\0${nameOf(node)}`);
  const elsewhere = paired(inPlace.removed, inPlace.added, shape, (node) =>
    node.id === node.path ? node.id : `${node.kind}\0${nameOf(node)}\0${extensionOf(node)}`,
  );
  const ids = new Map<string, string | undefined>([
    ...elsewhere.removed.map(({ id }) => [id, undefined] as const),
    ...[...inPlace.pairs, ...elsewhere.pairs].map(([was, is]) => [was.id, is.id] as const),
    ...renamedFiles(elsewhere.pairs, before, after),
  ]);
  return {
    kept: inPlace.pairs,
    moved: elsewhere.pairs,
    removed: elsewhere.removed,
    added: elsewhere.added,
    idNow: (id) => (ids.has(id) ? ids.get(id) : id),
    isReshaped: ([was, is]) => shape(was) !== shape(is),
  };
}

/** Without the number that tells namesakes apart, which shifts when one of them comes or goes. */
export function nameOf(node: GraphNode): string {
  const name = qualifiedNameOf(node);
  return NUMBER.test(node.name) ? name : name.replace(NUMBER, '');
}

function extensionOf({ path = '' }: GraphNode): string {
  return path.slice(path.lastIndexOf('.')).replace(/[cm]?[jt]sx?$/, 'js');
}

/** Among namesakes, those with one signature are paired first, and then the others in their order. */
function paired(
  old: readonly GraphNode[],
  now: readonly GraphNode[],
  shape: (node: GraphNode) => string,
  keyOf: (node: GraphNode) => string,
): { pairs: Pair[]; removed: GraphNode[]; added: GraphNode[] } {
  const pairs: Pair[] = [];
  const [removed, added] = [new Set(old), new Set(now)];
  for (const key of [(node: GraphNode): string => `${keyOf(node)}\0${shape(node)}`, keyOf]) {
    const free = groupBy(added, key);
    for (const was of removed) {
      const is = free.get(key(was))?.shift();
      if (!is) continue;
      pairs.push([was, is]);
      removed.delete(was);
      added.delete(is);
    }
  }
  return { pairs, removed: [...removed], added: [...added] };
}

/** A file that is gone is the new one that has most of its symbols. */
function renamedFiles(
  moved: readonly Pair[],
  before: Comparable,
  after: Comparable,
): [string, string][] {
  const moves = groupBy(moved, ([was, is]) => `${was.path}\0${is.path}`).values();
  return [...moves].flatMap((pairs): [string, string][] => {
    const [[{ path: from = '' }, { path: to = '' }]] = pairs;
    const isRenamed =
      after.pathOf(from) === undefined &&
      before.pathOf(to) === undefined &&
      pairs.length * 2 > before.nodesIn(from).length - 1;
    return isRenamed ? [[from, to]] : [];
  });
}
