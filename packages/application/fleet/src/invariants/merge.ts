import { counted, DAY, type PullRequestDetail, RISKS } from '@codegenie/contracts';
import { series } from '@codegenie/formats/markdown-text';
import { mergeMethodOf } from '../pull-requests/merge-method.ts';
import { hasRequestedChanges, whyNotApproved } from '../pull-requests/reviews.ts';
import { assess } from '../pull-requests/risk.ts';
import { blockingThreadsOf, gapsIn, isClean, namesOfChecks } from '../pull-requests/state.ts';
import { afterBusinessDays, shownTime } from '../pull-requests/time.ts';
import { type Invariant, PASS, skip, unknown } from './invariant.ts';

export const mergePermitted: Invariant = {
  name: 'pr.merge_permitted',
  scope: 'pull_request',
  passesWhen: 'it is no draft, merge_policy is not never, and the merge method is allowed',
  commands: ['merge'],
  isFixed: true,
  check(subject) {
    const { policy, pullRequest } = subject;
    if (policy.merge_policy === 'never') return skip('merge_policy is never');
    if (pullRequest.isDraft) return skip('it is a draft');
    if (pullRequest.usesMergeQueue || mergeMethodOf(subject)) return PASS;
    return skip(`the repository does not allow merging by ${policy.merge_method ?? 'any method'}`);
  },
};

export const fullyKnown: Invariant = {
  name: 'pr.fully_known',
  scope: 'pull_request',
  passesWhen: 'GitHub gave its mergeability, checks, reviews, threads and labels in full',
  commands: ['merge'],
  isFixed: true,
  check({ pullRequest }) {
    const gaps = gapsIn(pullRequest);
    return gaps ? unknown(gaps) : PASS;
  },
};

export const checksGreen: Invariant = {
  name: 'pr.required_checks_green',
  scope: 'pull_request',
  passesWhen: 'it has checks, and all have passed',
  commands: ['merge'],
  check({ pullRequest: { checks } }) {
    if (!checks) return unknown('GitHub did not give its checks');
    if (checks.length === 0) return skip('it has no checks');
    const [failed, pending] = [namesOfChecks(checks, 'failed'), namesOfChecks(checks, 'pending')];
    if (failed) return skip(`${failed} failed`);
    return pending ? skip(`${pending} pending`) : PASS;
  },
};

export const approvedPerPolicy: Invariant = {
  name: 'pr.approved_per_policy',
  scope: 'pull_request',
  passesWhen: 'no changes are requested, and unless ci-only a human has approved its head commit',
  commands: ['merge'],
  check({ pullRequest, policy, people }) {
    if (!pullRequest.reviews) return unknown('GitHub did not give its reviews');
    if (policy.merge_policy === 'ci-only' && !hasRequestedChanges(pullRequest)) return PASS;
    const why = whyNotApproved(pullRequest, people);
    return why ? skip(why) : PASS;
  },
};

export const mergeableStateClean: Invariant = {
  name: 'pr.mergeable_state_clean',
  scope: 'pull_request',
  passesWhen: 'GitHub calls it CLEAN or HAS_HOOKS',
  commands: ['merge'],
  check({ pullRequest }) {
    const { mergeState } = pullRequest;
    if (isClean(pullRequest)) return PASS;
    return (mergeState === 'UNKNOWN' ? unknown : skip)(`GitHub calls it ${mergeState}`);
  },
};

export const noBlockingLabel: Invariant = {
  name: 'pr.no_blocking_label',
  commands: ['merge', 'close-stale'],
  scope: 'pull_request',
  passesWhen: 'it has none of blocking_labels',
  check({ pullRequest: { labels }, policy }) {
    if (!labels) return unknown('GitHub did not give its labels');
    const blocking = policy.blocking_labels.map(plainLabel);
    const label = labels.find((each) =>
      [each, ...each.split(/[/:]/)].some((part) => blocking.includes(plainLabel(part))),
    );
    return label === undefined ? PASS : skip(`it has the label ${label}`);
  },
};

export const noUnresolvedThreads: Invariant = {
  name: 'pr.no_unresolved_threads',
  scope: 'pull_request',
  passesWhen: 'every review thread is resolved',
  commands: ['merge'],
  check(subject) {
    if (!subject.pullRequest.openThreads) return unknown('GitHub did not give its threads');
    const open = blockingThreadsOf(subject);
    return open > 0 ? skip(`${counted(open, 'thread')} open`) : PASS;
  },
};

export const ageThreshold: Invariant = {
  name: 'pr.age_threshold',
  scope: 'pull_request',
  passesWhen: 'min_business_days have gone by since its last push, and since it was a draft',
  commands: ['merge'],
  check({ run, policy, pullRequest: { pushedAt, undraftedAt } }) {
    if (!pushedAt || !undraftedAt) return unknown('GitHub did not say since when it is ready');
    const since = Math.max(Date.parse(pushedAt), Date.parse(undraftedAt));
    const due = Math.max(
      afterBusinessDays(since, policy.min_business_days),
      since + policy.min_age_days * DAY,
    );
    const isOldEnough = due === since || run.ports.now().getTime() >= due;
    return isOldEnough ? PASS : skip(`it is too new until ${shownTime(due)}`);
  },
};

/** An administrator's token passes over classic protection, so GitHub's refusal cannot be relied on. */
export const branchRulesMet: Invariant = {
  name: 'pr.branch_rules_met',
  scope: 'fresh',
  passesWhen: 'each check that the branch requires has passed, and no rule or conflict blocks it',
  commands: ['merge'],
  isFixed: true,
  rulesOf: 'base',
  check({ pullRequest }) {
    const { mergeState, reviewDecision, requiredChecks } = pullRequest;
    if (!requiredChecks) return unknown("GitHub did not give the branch's required checks");
    const unmet = unmetChecksOf(pullRequest);
    if (unmet.length > 0) return skip(`the required ${series(unmet, 3)} did not pass or report`);
    if (reviewDecision !== 'APPROVED' && reviewDecision !== 'NONE')
      return skip(`GitHub calls its review ${reviewDecision}`);
    const isAllowed = isClean(pullRequest) || mergeState === 'UNSTABLE';
    return isAllowed ? PASS : skip(`GitHub calls it ${mergeState}`);
  },
};

export const riskWithinCap: Invariant = {
  name: 'pr.risk_within_cap',
  scope: 'fresh',
  passesWhen: 'max_risk is not set, or its risk is known and no higher',
  commands: ['merge'],
  async check(subject) {
    const cap = subject.policy.max_risk;
    if (!cap) return PASS;
    const found = await assess(subject);
    if (found.risk === 'unknown')
      return unknown(`its risk is unknown: ${found.riskUnknownBecause}`);
    const isWithin = RISKS.indexOf(found.risk) <= RISKS.indexOf(cap);
    return isWithin ? PASS : skip(`its risk is ${found.risk}, and max_risk is ${cap}`);
  },
};

/** A check that was never posted leaves the rest green, and any app can post one of the same name. */
function unmetChecksOf({ requiredChecks, checks }: PullRequestDetail): string[] {
  return (requiredChecks ?? []).flatMap(({ name, appId }) => {
    const posted = (checks ?? []).filter(
      (check) => check.name === name && (appId === undefined || check.appId === appId),
    );
    return posted.length > 0 && posted.every(({ state }) => state === 'passed') ? [] : name;
  });
}

/** `DO-NOT-MERGE` is `do not merge`. A label that is only an emoji stays itself. */
function plainLabel(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || label;
}
