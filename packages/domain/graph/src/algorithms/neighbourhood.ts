import { unique } from '@codegenie/contracts';
import type { Edge, EdgeKind, GraphNode } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { productFirst } from './order.ts';

export interface Neighbourhood {
  /** The nearest first, starting with the centre. */
  readonly nodes: GraphNode[];
  readonly edges: Edge[];
  /** How many nodes were reached and did not fit. What lies beyond them is not counted. */
  readonly omitted: number;
}

interface Walk {
  readonly seen: Set<string>;
  front: string[];
  readonly end: 'from' | 'to';
}

const BETWEEN_FILES: readonly EdgeKind[] = [
  'imports',
  'documents',
  'decides',
  'uses-command',
  'verifies',
];
const BETWEEN_SYMBOLS: readonly EdgeKind[] = ['calls', 'extends', 'implements', 'overrides'];

/**
 * What leads to a node and what it leads to, each to a depth. A walk keeps its direction, since
 * the other callers of a callee say little of the centre.
 */
export function neighbourhoodOf(
  graph: Graph,
  centre: GraphNode,
  { depth, maxNodes }: { readonly depth: number; readonly maxNodes: number },
): Neighbourhood {
  const isCode =
    centre.id !== centre.path && centre.kind !== 'package' && centre.kind !== 'command';
  const kinds = isCode ? BETWEEN_SYMBOLS : BETWEEN_FILES;
  const isDrawn = ({ kind, from, to }: Edge): boolean => {
    if (kind === 'contains') return from === centre.id && from !== centre.path;
    // The types that its neighbours use would bury the calls.
    if (kind === 'references') return isCode && (from === centre.id || to === centre.id);
    return kinds.includes(kind);
  };
  const nodes = new Map([[centre.id, centre]]);
  const leftOut = new Set<string>();
  const walks = (['to', 'from'] as const).map(
    (end): Walk => ({ seen: new Set([centre.id]), front: [centre.id], end }),
  );

  for (let level = 0; level < depth && walks.some(({ front }) => front.length > 0); level++) {
    for (const node of inTurns(walks.map((walk) => advance(graph, walk, isDrawn)))) {
      if (nodes.has(node.id) || nodes.size < maxNodes) nodes.set(node.id, node);
      else leftOut.add(node.id);
    }
    for (const walk of walks) walk.front = walk.front.filter((id) => nodes.has(id));
  }
  const edges = [...nodes.keys()].flatMap((id) =>
    graph.edgesFrom(id).filter((edge) => isDrawn(edge) && nodes.has(edge.to)),
  );
  return { nodes: [...nodes.values()], edges, omitted: leftOut.size };
}

/** Moves a walk one step on, and returns the nodes that are new to it. */
function advance(graph: Graph, walk: Walk, isDrawn: (edge: Edge) => boolean): GraphNode[] {
  const edges = walk.front.flatMap((id) =>
    walk.end === 'to' ? graph.edgesFrom(id) : graph.edgesTo(id),
  );
  const ids = edges.filter(isDrawn).map((edge) => edge[walk.end]);
  walk.front = unique(ids).filter((id) => !walk.seen.has(id));
  for (const id of walk.front) walk.seen.add(id);
  return productFirst(walk.front.map((id) => graph.end(id)));
}

/** One from each list in turn, so that many callers leave room for the callees. */
function inTurns<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}
