import { defineUseCase } from '@codegenie/contracts';
import type { ImpactPorts } from '../ports.ts';
import { branchInput, orWholeBranch } from '../prose/branch.ts';
import { checklistOf } from '../prose/checklist.ts';
import { explanationOf, explanationSchema } from '../prose/explanation.ts';
import { reviewOf } from '../prose/review.ts';

export const prChecklist = defineUseCase({
  command: 'pr checklist',
  summary: 'list in Markdown what to run, fix and update before the branch is merged',
  input: branchInput(),
  positional: ['targets'],
  output: explanationSchema,
  async run(input, ports: ImpactPorts, signal) {
    const review = await reviewOf(await orWholeBranch(input, ports), ports, signal);
    return explanationOf(review.report, checklistOf(review));
  },
});
