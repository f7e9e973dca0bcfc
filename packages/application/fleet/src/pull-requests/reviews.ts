import type { PullRequest, Review } from '@codegenie/contracts';
import { isSameLogin } from '../config/logins.ts';
import type { People } from '../people/people.ts';

export function hasRequestedChanges({ reviewDecision, reviews }: PullRequest): boolean {
  return (
    reviewDecision === 'CHANGES_REQUESTED' ||
    (reviews ?? []).some(({ verdict, canWrite }) => canWrite && verdict === 'changes_requested')
  );
}

/** Undefined if the head commit is approved. GitHub keeps an approval through later pushes; this does not. */
export function whyNotApproved(pullRequest: PullRequest, people: People): string | undefined {
  if (hasRequestedChanges(pullRequest)) return 'changes are requested';
  const approvals = (pullRequest.reviews ?? []).filter(({ verdict }) => verdict === 'approved');
  if (approvals.length === 0) return 'it is not approved';
  const counted = approvals.filter((review) => counts(review, pullRequest, people));
  if (counted.length === 0) return 'no human who may write has approved it';
  if (!counted.some(({ commit }) => commit === pullRequest.headCommit))
    return 'the approval is of an earlier commit';
  return pullRequest.reviewDecision === 'REVIEW_REQUIRED'
    ? 'GitHub requires more approvals'
    : undefined;
}

function counts({ author, canWrite }: Review, pullRequest: PullRequest, people: People): boolean {
  if (!author || !canWrite || isSameLogin(pullRequest.author?.login, author.login)) return false;
  if (people.isViewer(author)) return true;
  return people.areHumansKnown ? people.isHuman(author) : !people.isBot(author);
}
