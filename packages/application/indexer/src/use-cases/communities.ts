import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { communitiesAt, DEFAULT_RESOLUTION } from '../communities.ts';
import { withGraph } from '../current-graph.ts';
import { graphOfTree } from '../other-graph.ts';
import type { GraphPorts } from '../ports.ts';

export const graphCommunities = defineUseCase({
  command: 'graph communities',
  summary: 'list the parts of the code: files that use each other more than the rest',
  input: z.strictObject({
    resolution: z
      .number()
      .min(0.01)
      .max(100)
      .default(DEFAULT_RESOLUTION)
      .describe('above 1 for more and smaller communities, and below it for fewer'),
  }),
  output: z.lazy(() =>
    z.object({
      resolution: z.number(),
      modularity: z.number().describe('Near 0 if the code has no distinct parts, and at most 1.'),
      communities: z.array(
        z.object({
          id: z.string().describe('The path of its most central file.'),
          name: z.string(),
          cohesion: z.number().describe('The share of its ties that stay inside it.'),
          files: z.array(z.string()).describe('The most central first.'),
          tests: z.array(z.string()),
          centralSymbols: z.array(z.string()).describe('Those that the most files use.'),
          uses: z.array(z.object({ id: z.string(), weight: z.number() })),
        }),
      ),
      loose: z.array(z.string()).describe('Product code with no tie to other product code.'),
    }),
  ),
  run: ({ resolution }, ports: GraphPorts, signal) =>
    withGraph(ports, signal, async (current) =>
      communitiesAt(resolution, await graphOfTree(current, undefined, ports, signal), ports),
    ),
});
