import { DAY, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import type { LoadsFleet } from '../ports.ts';
import { assess } from '../pull-requests/risk.ts';
import { standingOf } from '../pull-requests/state.ts';
import { sweep } from '../run/sweep.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { flag, sweepFields } from './fields.ts';

export const fleetReport = defineUseCase({
  command: 'fleet report',
  summary: 'say where each open pull request stands',
  input: z.strictObject({
    impact: flag('add the risk of each, from its clone'),
    ...sweepFields(),
  }),
  output: outputSchema,
  async run(input, { loadFleet }: LoadsFleet, signal) {
    const ports = await loadFleet();
    return withRun({ command: 'report', input, ports, signal }, (run) =>
      sweep(run, {
        mergedSince: new Date(ports.now().getTime() - DAY),
        async describe(subject, objection) {
          if (objection) return { outcome: 'reported', ...objection };
          const { reason, needsAttention } = standingOf(subject);
          const risk = input.impact && (await assess(subject));
          return { outcome: 'reported', reason, needsAttention, ...risk };
        },
      }),
    );
  },
});
