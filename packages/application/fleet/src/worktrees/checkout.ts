import {
  CodegenieError,
  type FetchedWorktree,
  memoizedWeakly,
  messageOf,
} from '@codegenie/contracts';
import { remoteFor } from '../invariants/local.ts';
import type { Run } from '../run/run.ts';
import type { PullRequestSubject } from '../run/subjects.ts';

/** The run's disposable checkouts. What a killed run left there is cleared first. */
export const worktreesOf = memoizedWeakly(async ({ ports, fleet, folder }: Run) => {
  const { worktree_root: chosen } = fleet.settings;
  const worktrees = await ports.openWorktrees(
    chosen
      ? ports.resolvePath(chosen, fleet.configRoot)
      : ports.resolvePath('worktrees', ports.stateFolder),
  );
  // What cannot be cleared costs only disk, so it stops nothing.
  await worktrees
    .clearAbandoned()
    .catch((error) => folder.log('errors', { level: 'WARNING', reason: messageOf(error) }));
  return worktrees;
});

/** Gives `work` the pull request's head with its base, and then removes it unless it is kept. */
export async function withCheckout<Result>(
  subject: PullRequestSubject,
  work: (worktree: FetchedWorktree) => Promise<Result>,
): Promise<Result> {
  const { run, clone, slug, path, pullRequest } = subject;
  const remote = clone && remoteFor(clone, slug);
  if (!remote) throw new CodegenieError('not_found', `There is no clone of ${slug} at ${path}.`);
  const worktree = await (await worktreesOf(run)).fetch({
    clone: clone.path,
    remote: remote.name,
    name: nameOf(subject),
    commit: pullRequest.headCommit,
    base: pullRequest.base,
  });
  return work(worktree).finally(worktree.remove);
}

/** Where an earlier run of this command left work on this same head commit. */
export async function keptFor(subject: PullRequestSubject): Promise<string | undefined> {
  return (await worktreesOf(subject.run)).kept(nameOf(subject));
}

function nameOf({ run, slug, pullRequest }: PullRequestSubject): string {
  return `${slug}#${pullRequest.number} ${run.command} ${pullRequest.headCommit.slice(0, 8)}`;
}
