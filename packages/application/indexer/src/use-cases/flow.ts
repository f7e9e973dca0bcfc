import { defineUseCase } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';
import { FLOW_STOPS, type FlowStep, flowOf } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import { withGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import { nodeSchema, stepSchema, targetSchema } from '../questions/schemas.ts';
import { findTarget } from '../questions/target.ts';

/** A judgment: a deeper tree is wider than any terminal. */
const MAX_DEPTH = 50;

const flowStepSchema = z.lazy(() =>
  stepSchema().extend({
    depth: z.int().describe('1 for a step of the target itself.'),
    node: nodeSchema.optional(),
    stop: z.enum(FLOW_STOPS).optional().describe('Why it is not followed.'),
    implementations: z.array(z.string()).optional(),
  }),
);

export const graphFlow = defineUseCase({
  command: 'graph flow',
  summary: 'show what a symbol calls, in the order of its source, and where tracing stops',
  input: z.strictObject({
    symbol: targetSchema('a function, a class, a route, or a file for its top-level code'),
    depth: z.int().min(1).max(MAX_DEPTH).default(3).describe('how many calls deep to go'),
  }),
  positional: ['symbol'],
  output: z.lazy(() =>
    z.object({
      node: nodeSchema,
      implementations: z.array(z.string()).optional().describe('What may run in its place.'),
      steps: z
        .array(flowStepSchema)
        .describe('The tree as it is read: each step, then those below it.'),
    }),
  ),
  run: ({ symbol, depth }, ports: QuestionPorts, signal) =>
    withGraph(ports, signal, async (current) => {
      const node = await findTarget(current, symbol, ports);
      const { steps, implementations } = flowOf(current.graph, node.id, depth);
      return { node, implementations, steps: inReadingOrder(current.graph, steps, 1) };
    }),
});

function inReadingOrder(
  graph: Graph,
  tree: readonly FlowStep[],
  depth: number,
): z.infer<typeof flowStepSchema>[] {
  return tree.flatMap(({ steps, ...step }) => [
    { depth, ...step, node: step.to === undefined ? undefined : graph.end(step.to) },
    ...inReadingOrder(graph, steps, depth + 1),
  ]);
}
