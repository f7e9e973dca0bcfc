import { MUTATING, ON_GITHUB } from '../commands.ts';
import { type Invariant, PASS, skip } from './invariant.ts';

export const isOpen: Invariant = {
  name: 'pr.is_open',
  scope: 'pull_request',
  passesWhen: 'it is still open, and in no merge queue',
  commands: MUTATING,
  isFixed: true,
  check({ pullRequest: { state, isInMergeQueue } }) {
    if (state !== 'open') return skip(`it is already ${state}`);
    return isInMergeQueue ? skip('it is in the merge queue') : PASS;
  },
};

export const baseIsDefault: Invariant = {
  name: 'pr.base_is_default',
  scope: 'pull_request',
  passesWhen: 'it targets the default branch',
  commands: ON_GITHUB,
  check: ({ pullRequest: { base }, remote }) =>
    base === remote.defaultBranch ? PASS : skip(`it targets ${base}`),
};

export const authorKnown: Invariant = {
  name: 'pr.author_known',
  scope: 'pull_request',
  passesWhen: "its author's account exists",
  commands: ON_GITHUB,
  check: ({ pullRequest }) => (pullRequest.author ? PASS : skip("its author's account is gone")),
};
