import { counted, DAY } from '@codegenie/contracts';
import { stalenessOf } from '../pull-requests/staleness.ts';
import { shownTime } from '../pull-requests/time.ts';
import { type Invariant, PASS, skip, unknown } from './invariant.ts';

const NO_HISTORY = unknown('GitHub did not give its whole history');

export const stalePermitted: Invariant = {
  name: 'pr.stale_permitted',
  scope: 'pull_request',
  passesWhen: 'stale_policy is not never, and it was opened stale_age_days ago or more',
  commands: ['close-stale'],
  isFixed: true,
  check({ run, policy, pullRequest: { createdAt } }) {
    if (policy.stale_policy === 'never') return skip('stale_policy is never');
    const isOld = run.ports.now().getTime() >= Date.parse(createdAt) + policy.stale_age_days * DAY;
    return isOld ? PASS : skip(`it was opened at ${shownTime(createdAt)}`);
  },
};

/** It is fixed because the warning says that it holds. */
export const inactive: Invariant = {
  name: 'pr.inactive',
  scope: 'fresh',
  passesWhen: 'nobody but bots has done anything to it for stale_age_days',
  commands: ['close-stale'],
  isFixed: true,
  check({ run, policy, people, pullRequest }) {
    const staleness = stalenessOf(pullRequest, people);
    if (!staleness) return NO_HISTORY;
    const idleDays = (run.ports.now().getTime() - staleness.activeAt) / DAY;
    if (idleDays >= policy.stale_age_days) return PASS;
    return skip(`idle for only ${counted(Math.max(0, Math.floor(idleDays)), 'day')}`);
  },
};

export const previouslyWarned: Invariant = {
  name: 'pr.previously_warned',
  scope: 'fresh',
  passesWhen: 'our own warning has stood for stale_cooloff_days',
  commands: ['close-stale'],
  isFixed: true,
  check({ run, policy, people, pullRequest }) {
    const staleness = stalenessOf(pullRequest, people);
    if (!staleness) return NO_HISTORY;
    if (staleness.warnedAt === undefined) return skip('it has not been warned');
    const due = staleness.warnedAt + policy.stale_cooloff_days * DAY;
    return run.ports.now().getTime() >= due
      ? PASS
      : skip(`its warning runs until ${shownTime(due)}`);
  },
};
