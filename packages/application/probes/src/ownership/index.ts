import { codeownersFiles, readCodeowners, withoutEmpty } from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';

const schema = z.object({
  /** The CODEOWNERS file in force. */
  source: z.string().optional(),
  /** In the file's order, since the last rule to match a file decides. */
  rules: z
    .array(
      z.object({
        pattern: z.string(),
        owners: z.array(z.string()),
        line: z.number(),
        section: z.string().optional(),
      }),
    )
    .optional(),
});

export type OwnershipFacts = z.infer<typeof schema>;

export const ownership = sourceProbe<OwnershipFacts>({
  name: 'ownership',
  version: '1',
  layer: 'knowledge',
  tasks: ['docs'],
  declaredInputs: codeownersFiles,
  schema,
  read: async (source) => ({ schemaSlice: withoutEmpty((await readCodeowners(source)) ?? {}) }),
});
