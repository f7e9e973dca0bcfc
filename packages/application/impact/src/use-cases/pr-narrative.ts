import { defineUseCase } from '@codegenie/contracts';
import type { ImpactPorts } from '../ports.ts';
import { branchInput, orWholeBranch } from '../prose/branch.ts';
import { explanationOf, explanationSchema } from '../prose/explanation.ts';
import { narrativeOf } from '../prose/narrative.ts';
import { reviewOf } from '../prose/review.ts';

export const prNarrative = defineUseCase({
  command: 'pr narrative',
  summary: 'describe the branch in Markdown, for its pull request',
  input: branchInput(),
  positional: ['targets'],
  output: explanationSchema,
  async run(input, ports: ImpactPorts, signal) {
    const review = await reviewOf(await orWholeBranch(input, ports), ports, signal);
    return explanationOf(review.report, narrativeOf(review));
  },
});
