import { type Clone, type CloneRemote, MINUTE, type Slug } from '@codegenie/contracts';
import { MUTATING, ON_GITHUB } from '../commands.ts';
import { isSameSlug, slugOfRemote } from '../config/slugs.ts';
import { shownTime } from '../pull-requests/time.ts';
import { type Invariant, PASS, skip, unknown } from './invariant.ts';

/** In the clone of a fork it is not `origin`. */
export function remoteFor(clone: Clone, slug: Slug): CloneRemote | undefined {
  return clone.remotes.find(({ url }) => isSameSlug(slugOfRemote(url), slug));
}

export const cloneExists: Invariant = {
  name: 'local.exists',
  scope: 'repository',
  passesWhen: 'the repository has a clone',
  commands: ['rebase', 'dispatch'],
  check: ({ clone, path }) => (clone ? PASS : skip(`there is no clone at ${path}`)),
};

export const remoteMatches: Invariant = {
  name: 'local.remote_matches',
  scope: 'repository',
  passesWhen: 'a remote of the clone, if there is one, names the repository',
  commands: ON_GITHUB,
  check({ clone, slug }) {
    if (!clone || remoteFor(clone, slug)) return PASS;
    if (clone.failure) return skip(`git cannot read ${clone.path}: ${clone.failure}`);
    return skip(`no remote of ${clone.path} names it; give its clone as path in fleet.yaml`);
  },
};

export const defaultBranchInSync: Invariant = {
  name: 'local.default_branch_in_sync',
  scope: 'repository',
  passesWhen: "that remote's HEAD, if it is set, names the default branch on GitHub",
  commands: ON_GITHUB,
  check({ clone, slug, listing }) {
    const remote = clone && remoteFor(clone, slug);
    const actual = 'repository' in listing && listing.repository.defaultBranch;
    if (!remote?.head || !actual || remote.head === actual) return PASS;
    return skip(
      `the default branch is ${actual}, and the clone has ${remote.head}; run "git remote set-head ${remote.name} --auto" there`,
    );
  },
};

export const recentPushQuiescence: Invariant = {
  name: 'local.recent_push_quiescence',
  scope: 'pull_request',
  passesWhen: 'nobody has pushed to it for quiet_minutes',
  commands: MUTATING,
  check({ run, policy, pullRequest: { pushedAt } }) {
    if (policy.quiet_minutes === 0) return PASS;
    if (!pushedAt) return unknown('GitHub did not say when it was pushed');
    const isQuiet =
      run.ports.now().getTime() >= Date.parse(pushedAt) + policy.quiet_minutes * MINUTE;
    return isQuiet ? PASS : skip(`it was pushed or updated at ${shownTime(pushedAt)}`);
  },
};

export const noUncommittedWork: Invariant = {
  name: 'local.no_uncommitted_in_pr_branch',
  scope: 'fresh',
  passesWhen: 'the clone has no uncommitted or unpushed work on its branch',
  commands: MUTATING,
  async check({ run, clone, pullRequest: { head, headCommit, base, headRepository } }) {
    if (!clone) return PASS;
    // The `main` of someone else's fork is not the clone's `main`.
    if (head === base && !(headRepository && remoteFor(clone, headRepository))) return PASS;
    const work = await run.ports.clones.unsharedWorkOn(clone.path, head, headCommit);
    if (!work) return PASS;
    return skip(`${head} has ${work.kind} work in ${work.folder}`);
  },
};
