import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { diffBetween } from '../diff/between.ts';
import { givenBy } from '../diff/given.ts';
import { diffSchema } from '../diff/schema.ts';
import type { ImpactPorts } from '../ports.ts';

export const graphDiff = defineUseCase({
  command: 'graph diff',
  summary: 'compare two graphs: what came and went, and what that has broken',
  input: z
    .strictObject({
      before: z
        .string()
        .min(1)
        .describe('a ref, or a file from "graph export"; - is standard input'),
      after: z.string().min(1).optional().describe('the same; the working tree by default'),
    })
    .refine(({ before, after }) => before !== '-' || after !== '-', {
      error: 'Only one of the graphs can come from standard input.',
    }),
  positional: ['before', 'after'],
  output: diffSchema,
  async run({ before, after }, ports: ImpactPorts, signal) {
    return diffBetween(await givenBy(before, ports), await givenBy(after, ports), ports, signal);
  },
});
