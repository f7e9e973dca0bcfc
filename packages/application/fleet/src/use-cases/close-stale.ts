import { defineUseCase, type PullRequestDetail } from '@codegenie/contracts';
import * as z from 'zod';
import { previouslyWarned } from '../invariants/stale.ts';
import type { LoadsFleet } from '../ports.ts';
import { stalenessOf, warningFor } from '../pull-requests/staleness.ts';
import { outcomeOf, settle } from '../run/settle.ts';
import { sweep } from '../run/sweep.ts';
import type { Outcome, Target } from '../run/visit.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { applyField, sweepFields } from './fields.ts';

export const fleetCloseStale = defineUseCase({
  command: 'fleet close-stale',
  summary: 'warn on idle pull requests, and close those that stay idle after that',
  input: z.strictObject({ ...applyField(), ...sweepFields() }),
  output: outputSchema,
  run: async (input, { loadFleet }: LoadsFleet, signal) =>
    withRun({ command: 'close-stale', input, ports: await loadFleet(), signal }, (run) =>
      sweep(run, { tolerates: previouslyWarned.name, act: warnOrClose }),
    ),
});

async function warnOrClose(target: Target): Promise<Outcome> {
  const { run, pullRequest, policy, people, objection } = target;
  const isWarned = (now: PullRequestDetail): boolean =>
    stalenessOf(now, people)?.warnedAt !== undefined;

  if (!isWarned(pullRequest)) {
    if (!run.apply) return { outcome: 'would-warn' };
    const sent = await run.mutate('warn', pullRequest, (github) =>
      github.comment(pullRequest, warningFor(pullRequest, policy)),
    );
    return outcomeOf(await settle(target, sent, isWarned), 'warned');
  }
  if (policy.stale_policy === 'warn-only')
    return { outcome: 'skipped', reason: 'it is warned, and stale_policy is warn-only' };
  if (objection) return { outcome: 'skipped', ...objection };
  if (!run.apply) return { outcome: 'would-close' };
  const sent = await run.mutate('close', pullRequest, (github) => github.close(pullRequest));
  return outcomeOf(await settle(target, sent, ({ state }) => state === 'closed'), 'closed');
}
