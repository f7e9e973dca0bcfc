import { type Invariant, PASS, skip, unknown } from './invariant.ts';

export const authorIsMe: Invariant = {
  name: 'pr.author_is_me',
  scope: 'pull_request',
  passesWhen: 'you are its author',
  commands: ['rebase', 'dispatch'],
  check: ({ people, pullRequest: { author } }) =>
    people.isViewer(author) ? PASS : skip(`it is by ${author?.login ?? 'someone else'}`),
};

export const needsRebase: Invariant = {
  name: 'pr.needs_rebase',
  scope: 'pull_request',
  passesWhen: 'GitHub says that it is behind its base, or in conflict with it',
  commands: ['rebase'],
  check({ pullRequest: { mergeState } }) {
    if (mergeState === 'UNKNOWN') return unknown('GitHub has not compared it with its base yet');
    return mergeState === 'BEHIND' || mergeState === 'DIRTY' ? PASS : skip('it needs no rebase');
  },
};

/** A push could otherwise be merged with nobody having seen it. */
export const noAutoMergePending: Invariant = {
  name: 'pr.no_automerge_pending',
  scope: 'pull_request',
  passesWhen: 'auto-merge is off',
  commands: ['rebase', 'dispatch'],
  check: ({ pullRequest }) => (pullRequest.hasAutoMerge ? skip('auto-merge is on') : PASS),
};

export const forcePushAllowed: Invariant = {
  name: 'pr.force_push_allowed',
  scope: 'fresh',
  passesWhen: 'you may push to its branch, and no rule forbids forcing it',
  commands: ['rebase'],
  rulesOf: 'head',
  check({ pullRequest: { canForcePush, head } }) {
    if (canForcePush === null) return unknown(`GitHub did not say who may push to ${head}`);
    return canForcePush ? PASS : skip(`you may not force a push to ${head}`);
  },
};
