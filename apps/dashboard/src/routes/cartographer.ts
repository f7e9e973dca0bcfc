import type { Codegenie } from '@codegenie/sdk';
import { sum } from '@codegenie/sdk/text';
import * as z from 'zod';
import { route } from './route.ts';

const listed = { limit: z.coerce.number().int().min(1).max(1000).default(50) };

/** The routes that scripts may rely on. */
export function cartographerRoutes(repo: Codegenie) {
  // A stored graph has no time in it, since the same files must give the same bytes.
  let seen = { version: '', createdAt: '' };
  return {
    'cartographer/graph': route({}, async (_, options) => {
      const status = await repo.graphStatus({ kinds: true }, options);
      const { version, nodeKinds = {}, edgeKinds = {}, skipped, warnings, missingImports } = status;
      if (seen.version !== version) seen = { version, createdAt: new Date().toISOString() };
      const unread = skipped.filter(({ reason }) => reason !== 'binary');
      return {
        present: true,
        ...seen,
        nodeCount: sum(Object.values(nodeKinds)),
        edgeCount: sum(Object.values(edgeKinds)),
        nodeKinds,
        edgeKinds,
        diagnosticCount: unread.length + warnings.length + missingImports,
      };
    }),
    'cartographer/bundles': route(listed, (input, options) => repo.contextList(input, options)),
    'cartographer/impact': route(listed, (input, options) => repo.impactList(input, options)),
    'cartographer/hooks': route(listed, async (input, options) => {
      const { runs, unreadable } = await repo.agentHooksList(input, options);
      const counted = runs.map((run) => ({
        ...run,
        recommendedCount: run.recommendedCommands.length,
        executedCount: run.executedCommands.length,
      }));
      return { runs: counted, unreadable };
    }),
  };
}
