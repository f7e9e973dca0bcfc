import { defineUseCase, type FetchedWorktree } from '@codegenie/contracts';
import { code, series } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import type { LoadsFleet } from '../ports.ts';
import { sweep } from '../run/sweep.ts';
import type { Outcome, Target } from '../run/visit.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { keptFor, withCheckout } from '../worktrees/checkout.ts';
import { keepWithNote } from '../worktrees/note.ts';
import { whyNotPushed } from '../worktrees/push.ts';
import { applyField, sweepFields } from './fields.ts';

export const fleetRebase = defineUseCase({
  command: 'fleet rebase',
  summary: 'rebase your pull requests that are behind their base, or in conflict with it',
  input: z.strictObject({ ...applyField(), ...sweepFields() }),
  output: outputSchema,
  run: async (input, { loadFleet }: LoadsFleet, signal) =>
    withRun({ command: 'rebase', input, ports: await loadFleet(), signal }, (run) =>
      sweep(run, {
        act: async (target) =>
          run.apply
            ? withCheckout(target, (worktree) => rebase(target, worktree))
            : { outcome: 'would-rebase' },
      }),
    ),
});

async function rebase(target: Target, worktree: FetchedWorktree): Promise<Outcome> {
  const { pullRequest } = target;
  const { base, headCommit } = pullRequest;
  // GitHub goes on saying that it is behind for a while after a push.
  if (await worktree.isAncestor(worktree.baseCommit, headCommit))
    return { outcome: 'skipped', reason: `it already has all of ${base}` };
  const { conflicts } = await worktree.rebase(worktree.baseCommit);
  if (conflicts.length === 0)
    return (await whyNotPushed(target, worktree)) ?? { outcome: 'rebased' };

  // The user may be at work in the one of an earlier run.
  const place =
    (await keptFor(target)) ??
    keepWithNote(worktree, pullRequest, {
      file: 'CONFLICT.md',
      why: `Its rebase onto ${code(base)} stopped at ${series(conflicts.map(code))}. Nothing was pushed.`,
      steps: ['# Settle each conflict, then:', 'git add --update && git rebase --continue &&'],
    });
  const reason = `in ${series(conflicts, 3)}; see ${place}`;
  return { outcome: 'conflict', reason, needsAttention: true };
}
