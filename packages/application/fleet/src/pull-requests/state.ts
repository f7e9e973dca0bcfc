import { type Check, counted, DAY, type PullRequest } from '@codegenie/contracts';
import { series } from '@codegenie/formats/markdown-text';
import type { Entry } from '../run/result.ts';
import type { PullRequestSubject } from '../run/subjects.ts';
import { hasRequestedChanges, whyNotApproved } from './reviews.ts';

export interface Standing {
  readonly state: Entry['state'];
  readonly reason: string;
  /** Whether waiting will not move it on. */
  readonly needsAttention: boolean;
}

const waiting = (state: Standing['state'], reason: string): Standing => ({
  state,
  reason,
  needsAttention: false,
});
const stuck = (state: Standing['state'], reason: string): Standing => ({
  state,
  reason,
  needsAttention: true,
});

/** The first state that fits. */
export function standingOf(subject: PullRequestSubject): Standing {
  const { run, remote, pullRequest, policy } = subject;
  const { base, mergeState } = pullRequest;
  const idleDays = (run.ports.now().getTime() - Date.parse(pullRequest.updatedAt)) / DAY;
  const failed = namesOfChecks(pullRequest.checks, 'failed');
  const gaps = gapsIn(pullRequest);

  if (base !== remote.defaultBranch) return waiting('non-default-base', `it targets ${base}`);
  if (idleDays >= policy.stale_age_days)
    return stuck('stale', `idle for ${counted(Math.floor(idleDays), 'day')}`);
  if (pullRequest.isDraft) return waiting('draft', 'it is a draft');
  if (mergeState === 'DIRTY') return stuck('conflicts', `it conflicts with ${base}`);
  if (failed) return stuck('blocked-by-ci', `${failed} failed`);
  const awaited = awaitedHuman(subject) ?? awaitedBot(subject);
  if (awaited) return awaited;
  if (gaps) return waiting('unknown', gaps);
  if (mergeState === 'BEHIND') return stuck('behind', `it is behind ${base}`);
  if (!isClean(pullRequest)) return stuck('blocked', `GitHub calls it ${mergeState}`);
  if (pullRequest.isInMergeQueue) return waiting('ready-to-merge', 'it is in the merge queue');
  return stuck('ready-to-merge', pullRequest.checks?.length ? 'checks passed' : 'it has no checks');
}

function awaitedHuman({ pullRequest, policy, people }: PullRequestSubject): Standing | undefined {
  const state = 'awaiting-human-response';
  if (hasRequestedChanges(pullRequest)) return stuck(state, 'changes are requested');
  const threads = (pullRequest.openThreads ?? []).filter(
    ({ author, lastAuthor }) => people.isHuman(author) || people.isHuman(lastAuthor),
  );
  if (threads.length > 0) {
    const isUnanswered = threads.some(({ lastAuthor }) => !people.isViewer(lastAuthor));
    const isMine = { me: true, other: false, either: isUnanswered }[policy.unresolved_burden];
    return (isMine ? stuck : waiting)(state, `${counted(threads.length, 'thread')} open`);
  }
  const needsApproval =
    policy.merge_policy !== 'ci-only' || pullRequest.reviewDecision === 'REVIEW_REQUIRED';
  const why = needsApproval && pullRequest.reviews && whyNotApproved(pullRequest, people);
  return why ? waiting(state, why) : undefined;
}

function awaitedBot(subject: PullRequestSubject): Standing | undefined {
  const state = 'awaiting-bot-response';
  const pending = namesOfChecks(subject.pullRequest.checks, 'pending');
  if (pending) return waiting(state, `${pending} pending`);
  const threads = blockingThreadsOf(subject);
  return threads > 0 ? waiting(state, `${counted(threads, 'thread')} open`) : undefined;
}

export function blockingThreadsOf({ pullRequest, policy, people }: PullRequestSubject): number {
  return (pullRequest.openThreads ?? []).filter(
    ({ author, lastAuthor }) =>
      policy.bot_threads_block || !people.isBot(author) || !people.isBot(lastAuthor),
  ).length;
}

/** `HAS_HOOKS` is what `CLEAN` is called on a server that has pre-receive hooks. */
export function isClean({ mergeState }: PullRequest): boolean {
  return mergeState === 'CLEAN' || mergeState === 'HAS_HOOKS';
}

/** Empty if there is none. */
export function namesOfChecks(checks: readonly Check[] | null, state: Check['state']): string {
  return series(
    (checks ?? []).filter((check) => check.state === state).map(({ name }) => name),
    3,
  );
}

/** What GitHub did not say, if anything. */
export function gapsIn(pullRequest: PullRequest): string | undefined {
  const { mergeState, checks, reviews, reviewDecision, openThreads, labels } = pullRequest;
  const parts = {
    mergeability: mergeState !== 'UNKNOWN',
    checks,
    reviews: reviews && reviewDecision,
    threads: openThreads,
    labels,
  };
  const missing = Object.entries(parts).flatMap(([name, value]) => (value ? [] : name));
  return missing.length > 0 ? `GitHub did not give its ${series(missing)}` : undefined;
}
