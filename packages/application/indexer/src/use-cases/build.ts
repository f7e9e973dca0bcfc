import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { withGraph } from '../current-graph.ts';
import type { GraphPorts } from '../ports.ts';
import { overviewOf, overviewSchema } from '../questions/overview.ts';

export const graphBuild = defineUseCase({
  command: 'graph build',
  summary: 'build the code graph, or bring it up to date',
  input: z.strictObject({ full: z.boolean().default(false).describe('read every file afresh') }),
  output: z.lazy(() =>
    overviewSchema().extend({
      work: z.object({ read: z.int(), linked: z.int(), removed: z.int() }).describe('In files.'),
    }),
  ),
  run: ({ full }, ports: GraphPorts, signal) =>
    withGraph(ports, signal, ({ health, work }) => ({ ...overviewOf(health()), work }), {
      full,
      mustSave: true,
    }),
});
