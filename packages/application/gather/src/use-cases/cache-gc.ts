import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import type { CollectPorts } from '../ports.ts';

export const cacheGc = defineUseCase({
  command: 'cache gc',
  summary: 'remove expired and replaced results from the cache',
  input: z.strictObject({}),
  output: z.object({ keptEntries: z.int(), removedEntries: z.int(), freedBytes: z.int() }),
  async run(_, { loadConfig, openCache }: Pick<CollectPorts, 'loadConfig' | 'openCache'>) {
    return openCache((await loadConfig()).cache_ttl_hours).collectGarbage();
  },
});
