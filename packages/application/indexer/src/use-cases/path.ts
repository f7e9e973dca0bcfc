import { defineUseCase } from '@codegenie/contracts';
import { pathBetween, unresolvedCallsOf } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import { withGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import { placesOf } from '../questions/places.ts';
import { nodeSchema, placeSchema, stepSchema, targetSchema } from '../questions/schemas.ts';
import { findTarget } from '../questions/target.ts';

export const graphPath = defineUseCase({
  command: 'graph path',
  summary: 'show the shortest way by which one symbol or file reaches another',
  input: z.strictObject({
    from: targetSchema('the symbol or file to start at'),
    to: targetSchema('the symbol, file or package to reach'),
  }),
  positional: ['from', 'to'],
  output: z.lazy(() =>
    z.object({
      from: nodeSchema,
      to: nodeSchema,
      found: z.boolean(),
      steps: z.array(stepSchema().extend({ to: z.string(), node: nodeSchema })),
      reverseExists: z.boolean().optional().describe('If there is no way: whether one leads back.'),
      unresolved: z
        .array(placeSchema())
        .describe('If there is no way: the calls that might make one.'),
    }),
  ),
  run: (input, ports: QuestionPorts, signal) =>
    withGraph(ports, signal, async (current) => {
      const { graph } = current;
      const from = await findTarget(current, input.from, ports);
      const to = await findTarget(current, input.to, ports);
      const steps = pathBetween(graph, from, to)?.map((step) => ({
        ...step,
        node: graph.end(step.to),
      }));
      if (steps) return { from, to, found: true, steps, unresolved: [] };
      return {
        from,
        to,
        found: false,
        steps: [],
        reverseExists: pathBetween(graph, to, from) !== undefined,
        unresolved: placesOf(unresolvedCallsOf(graph, to.id)),
      };
    }),
});
