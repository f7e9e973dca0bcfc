import { defineUseCase } from '@codegenie/contracts';
import type { ImpactPorts } from '../ports.ts';
import { impactExplained } from '../prose/explain-impact.ts';
import { explanationOf, explanationSchema } from '../prose/explanation.ts';
import { savedReports } from '../report/saved.ts';
import { impactShow } from './impact-show.ts';

export const explainImpact = defineUseCase({
  command: 'explain impact',
  summary: 'explain a saved report in Markdown, with the reason for each file and test',
  input: impactShow.input,
  positional: ['id'],
  output: explanationSchema,
  async run({ id }, ports: ImpactPorts) {
    const report = savedReports(ports).load(id);
    return explanationOf(report, impactExplained(report));
  },
});
