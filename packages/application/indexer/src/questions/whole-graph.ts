import { compareText } from '@codegenie/contracts';
import { type Edge, externalNode, type Graph, type GraphNode } from '@codegenie/graph';

/**
 * Each file and then its symbols, by path, and then the external packages. Every record is read
 * before the first node is given, so a damaged one is found while nothing has yet been written.
 */
export function* nodesOf(graph: Graph): Generator<GraphNode> {
  const imported = new Set<string>();
  for (const path of graph.paths) for (const { to } of graph.importsIn(path)) imported.add(to);
  for (const path of graph.paths) {
    yield graph.end(path);
    yield* graph.symbolsIn(path);
  }
  const external = [...imported].filter((id) => graph.pathOf(id) === undefined);
  yield* external.sort(compareText).map(externalNode);
}

/** By the path of the file that they start in. */
export function* edgesOf(graph: Graph): Generator<Edge> {
  for (const path of graph.paths) yield* graph.edgesIn(path);
}
