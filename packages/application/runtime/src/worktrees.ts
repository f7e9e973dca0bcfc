import type { Worktree } from '@codegenie/contracts';
import { integrationOf, type Run } from './run.ts';

export async function existingWorktree(
  { ports, state }: Run,
  name: string,
): Promise<Worktree | undefined> {
  const known = state.worktrees.get(name);
  return known && ports.worktrees.reopen(known.path);
}

/** The one of this name, with whatever is not committed in it, or else a new one at `commit`. */
export async function worktreeOf(run: Run, name: string, commit: string): Promise<Worktree> {
  return (await existingWorktree(run, name)) ?? newWorktree(run, name, commit);
}

/** At `commit`, whatever a check or a merge that was cut short has left in it. */
export async function cleanWorktreeOf(run: Run, name: string, commit: string): Promise<Worktree> {
  const existing = await existingWorktree(run, name);
  await existing?.reset(commit);
  return existing ?? newWorktree(run, name, commit);
}

export function integrationWorktree(run: Run): Promise<Worktree> {
  return cleanWorktreeOf(run, 'integration', integrationOf(run).head);
}

async function newWorktree(run: Run, name: string, commit: string): Promise<Worktree> {
  const made = await run.ports.worktrees.make(name, commit);
  run.journal.record({ type: 'worktree.made', name, path: made.path });
  return made;
}
