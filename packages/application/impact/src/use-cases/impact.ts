import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { withChange } from '../change/index.ts';
import { changeFields } from '../change/input.ts';
import type { ImpactPorts } from '../ports.ts';
import { reportOf } from '../report/index.ts';
import { savedReports } from '../report/saved.ts';
import { reportSchema } from '../report/schema.ts';

export const impact = defineUseCase({
  command: 'impact',
  summary: 'show what a change affects, why, and the commands that check it',
  input: z.strictObject({
    ...changeFields(),
    testsOnly: z
      .boolean()
      .default(false)
      .describe('print only the paths of the affected tests, one to a line'),
  }),
  positional: ['targets'],
  output: reportSchema,
  async run(input, ports: ImpactPorts, signal) {
    const report = await withChange(input, ports, signal, (change) => reportOf(change, ports));
    savedReports(ports).save(report, (await ports.loadConfig()).impact_keep_reports, ports.emit);
    return report;
  },
});
