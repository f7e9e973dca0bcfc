import type { Edge, GraphNode } from '@codegenie/graph';
import { type Comparable, comparableOf, detailsOf, type SavedDetails } from '@codegenie/graph/diff';
import type { CurrentGraph } from '../current-graph.ts';
import { type GraphState, graphOfTree } from '../other-graph.ts';
import type { GraphPorts } from '../ports.ts';
import { openSurface } from '../surface/index.ts';
import { edgesOf, nodesOf } from './whole-graph.ts';

export async function openComparable(state: GraphState): Promise<Comparable> {
  const { graph } = state;
  const { isPublic } = await openSurface(state);
  // With or without an override, its class has the method. Not so where a method implements a trait.
  const isInherited = (id: string): boolean =>
    graph.standsIn(id) && !graph.rulesOf(graph.pathOf(id) ?? '')?.extensions;
  return comparableOf(graph, (id) => isPublic(id) && !isInherited(id));
}

/** The whole graph with its details, and without what language servers have added, as a commit's is. */
export async function forDiff(
  current: CurrentGraph,
  ports: GraphPorts,
  signal: AbortSignal,
): Promise<{ nodes: Iterable<GraphNode>; edges: Iterable<Edge>; details: Iterable<SavedDetails> }> {
  const state = await graphOfTree(current, undefined, ports, signal);
  const { graph } = state;
  const details = detailsOf(await openComparable(state), graph.paths);
  return { nodes: nodesOf(graph), edges: edgesOf(graph), details };
}
