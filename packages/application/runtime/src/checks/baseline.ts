import { type Evidence, evidenceKey } from '@codegenie/agent-model';
import { decide, type Run } from '../run.ts';
import { cleanWorktreeOf } from '../worktrees.ts';
import { runCheck } from './command.ts';
import type { Subject } from './subject.ts';

/**
 * Tests that failed in the same way before the change are not for the debugger. They are no pass
 * either, since the old failure may hide a new one.
 */
export async function flagIfFailedBefore(run: Run, subject: Subject, name: string): Promise<void> {
  const { round, base, task } = subject;
  const evidenceIn = (one: string): Evidence | undefined =>
    run.state.evidence.get(evidenceKey({ round: one, name }));
  const now = evidenceIn(round);
  if (now?.outcome !== 'failed') return;

  // A task's attempts share one base, and so one run of it.
  const before = `${task ?? round}/before`;
  const worktree = await cleanWorktreeOf(run, before, base);
  await runCheck(run, { ...subject, round: before, worktree, commit: base }, name);
  const then = evidenceIn(before);
  if (then?.outcome !== 'failed' || !faultsOf(now).every((one) => faultsOf(then).includes(one)))
    return;
  const detail = `It failed in the same way before this change. ${now.detail}`;
  decide(run, { type: 'check.recorded', ...now, outcome: 'flagged', detail }, round);
}

function faultsOf({ signature = '' }: Evidence): string[] {
  return /^[\da-f,]+$/.test(signature) ? signature.split(',') : [signature];
}
