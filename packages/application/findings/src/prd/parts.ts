import type { Graph, GraphNode } from '@codegenie/graph';
import { reachableFrom } from '@codegenie/graph/algorithms';

/** A function stands for itself. A class or a file stands for all that is in it. */
export function withParts(graph: Graph, { id, kind }: GraphNode): string[] {
  if (kind === 'function' || kind === 'method') return [id];
  const partsOf = (whole: string): string[] =>
    graph.edgesFrom(whole).flatMap((edge) => (edge.kind === 'contains' ? edge.to : []));
  return [id, ...reachableFrom(id, partsOf)];
}
