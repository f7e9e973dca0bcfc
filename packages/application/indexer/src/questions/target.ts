import type { GraphNode } from '@codegenie/graph';
import { findNodes } from '@codegenie/graph/algorithms';
import type { CurrentGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';

/** The one node that a user means. Fails with `ambiguous` or `not_found`, and says what to type. */
export async function findTarget(
  current: CurrentGraph,
  typed: string,
  ports: QuestionPorts,
): Promise<GraphNode> {
  const found = findNodes(current.graph, typed, ports.pathFromRoot);
  if (found[0] && found.length === 1) return found[0];
  const { ambiguous, notFound } = await import('./target-errors.ts');
  throw found.length > 1 ? ambiguous(typed, found) : await notFound(current, typed, ports);
}
