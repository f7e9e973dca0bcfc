import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { dispatch } from '../agents/dispatch.ts';
import { type Agent, agentOf } from '../config/agents.ts';
import type { LoadsFleet } from '../ports.ts';
import { sweep } from '../run/sweep.ts';
import type { Outcome, Target } from '../run/visit.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { keptFor, withCheckout } from '../worktrees/checkout.ts';
import { agentFields, applyField, sweepFields } from './fields.ts';

export const fleetDispatch = defineUseCase({
  command: 'fleet dispatch',
  summary: 'run a coding agent on each of your pull requests, and push what it resolves',
  input: z.strictObject({
    ...applyField(),
    ...agentFields('a file that has the task; it is required'),
    concurrency: z.int().min(1).max(32).default(2).describe('how many repositories at once'),
    ...sweepFields(),
  }),
  output: outputSchema,
  run: async (input, { loadFleet }: LoadsFleet, signal) =>
    withRun({ command: 'dispatch', input, ports: await loadFleet(), signal }, async (run) => {
      // A wrong name stops the run before any agent starts.
      for (const { policy } of run.fleet.repositories) agentOf(input, run.fleet, policy);
      await sweep(run, {
        ...(run.apply && { concurrency: input.concurrency }),
        rulesOf: 'head',
        act: (target) => act(target, agentOf(input, run.fleet, target.policy)),
      });
    }),
});

async function act(target: Target, agent: Agent): Promise<Outcome> {
  // Or cron would pay for the same work every night, and pile it up.
  const kept = await keptFor(target);
  if (kept) {
    const reason = `an agent's work waits in ${kept}; push it or delete it`;
    return { outcome: 'skipped', reason, needsAttention: true };
  }
  if (!target.run.apply) return { outcome: 'would-dispatch', reason: `to ${agent.name}` };
  return withCheckout(target, (worktree) => dispatch(target, agent, worktree));
}
