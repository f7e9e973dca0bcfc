import { Shelf } from '@codegenie/contracts';
import * as z from 'zod';
import type { RetrievalPorts } from '../ports.ts';
import { type Bundle, bundleSchema } from './schema.ts';

export function savedBundles({ dataStore }: RetrievalPorts): Shelf<Bundle> {
  return new Shelf(
    { folder: 'bundles', noun: 'bundle', command: 'context compile', schema: bundleSchema },
    dataStore,
  );
}

export const latestByDefault = () =>
  z.strictObject({ id: z.string().min(1).optional().describe('its id; the latest by default') });
