import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { changeFields } from '../change/input.ts';
import type { ImpactPorts } from '../ports.ts';
import { diffExplained } from '../prose/explain-diff.ts';
import { explanationOf, explanationSchema } from '../prose/explanation.ts';
import { reviewOf } from '../prose/review.ts';

export const explainDiff = defineUseCase({
  command: 'explain diff',
  summary: 'explain in Markdown what a change does to symbols, imports and the public API',
  input: z.strictObject(changeFields()),
  positional: ['targets'],
  output: explanationSchema,
  async run(input, ports: ImpactPorts, signal) {
    const review = await reviewOf(input, ports, signal);
    return explanationOf(review.report, diffExplained(review));
  },
});
