import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { withChange } from '../change/index.ts';
import { changeFields } from '../change/input.ts';
import type { Change } from '../change/model.ts';
import { gatesSchema } from '../gates/schema.ts';
import type { ImpactPorts } from '../ports.ts';
import { reportOf } from '../report/index.ts';
import { savedReports } from '../report/saved.ts';
import { type Report, reportSchema } from '../report/schema.ts';

export const impact = defineUseCase({
  command: 'impact',
  summary: 'show what a change affects, why, and the commands that check it',
  input: z.strictObject({
    ...changeFields(),
    testsOnly: z
      .boolean()
      .default(false)
      .describe('print only the paths of the affected tests, one to a line'),
    gates: z.boolean().default(false).describe('also run the gates on the same change'),
    save: z.boolean().default(true).describe('do not keep the report'),
  }),
  positional: ['targets'],
  output: z.lazy(() => reportSchema.unwrap().extend({ gates: gatesSchema.optional() })),
  run: (input, ports: ImpactPorts, signal) =>
    withChange(input, ports, signal, async (change) => {
      const report = await (input.save ? keptReportOf : reportOf)(change, ports);
      if (!input.gates) return report;
      const { gatesOf } = await import('../gates/index.ts');
      return { ...report, gates: await gatesOf(change, ports) };
    }),
});

/** The report, saved for `impact show`. */
export async function keptReportOf(change: Change, ports: ImpactPorts): Promise<Report> {
  const report = await reportOf(change, ports);
  savedReports(ports).save(report, (await ports.loadConfig()).impact_keep_reports, ports.emit);
  return report;
}
