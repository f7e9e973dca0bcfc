import { defineUseCase, messageOf } from '@codegenie/contracts';
import * as z from 'zod';
import type { LoadsFleet } from '../ports.ts';
import { mergeMethodOf } from '../pull-requests/merge-method.ts';
import { hasRequestedChanges, whyNotApproved } from '../pull-requests/reviews.ts';
import { outcomeOf, settle } from '../run/settle.ts';
import type { FreshSubject, PullRequestSubject } from '../run/subjects.ts';
import { sweep } from '../run/sweep.ts';
import type { Outcome, Target } from '../run/visit.ts';
import { outputSchema, withRun } from '../run/with-run.ts';
import { applyField, flag, sweepFields } from './fields.ts';

export const fleetMerge = defineUseCase({
  command: 'fleet merge',
  summary: 'merge the pull requests that pass the policy, at most one in each repository',
  input: z.strictObject({
    ...applyField(),
    approve: flag('first approve one by an author in bots, if it lacks nothing else'),
    ...sweepFields(),
  }),
  output: outputSchema,
  run: async (input, { loadFleet }: LoadsFleet, signal) =>
    withRun({ command: 'merge', input, ports: await loadFleet(), signal }, (run) =>
      sweep(run, {
        assume: (subject) =>
          input.approve && wantsApproval(subject) ? approved(subject) : subject,
        act(target) {
          if (input.approve && wantsApproval(target)) return approveAndMerge(target);
          return run.apply && target.policy.max_risk ? rereadAndMerge(target) : merge(target);
        },
      }),
    ),
});

async function merge(subject: FreshSubject): Promise<Outcome> {
  const { run, pullRequest, policy } = subject;
  // The checks of its siblings ran against a base that this moves.
  const leavesRest = `it waits for a run after #${pullRequest.number}`;
  const method = pullRequest.usesMergeQueue ? undefined : mergeMethodOf(subject);
  if (!run.apply) return { outcome: method ? 'would-merge' : 'would-enqueue', leavesRest };

  const sent = await (method
    ? run.mutate('merge', pullRequest, (github) => github.merge(pullRequest, method))
    : run.mutate('enqueue', pullRequest, (github) => github.enqueue(pullRequest)));
  const mutation = await settle(
    subject,
    sent,
    (now) => now.state === 'merged' || now.isInMergeQueue,
  );
  const outcome = outcomeOf(mutation, method ? 'merged' : 'enqueued');
  if (mutation.outcome === 'refused') return outcome;
  const deletes = outcome.outcome === 'merged' && policy.delete_branch;
  return { ...outcome, ...(deletes && { reason: await deleteBranch(subject) }), leavesRest };
}

/** The merge stands, whatever comes of this. */
async function deleteBranch({ run, pullRequest }: FreshSubject): Promise<string> {
  const mutation = await run
    .mutate('delete-branch', pullRequest, (github) => github.deleteHead(pullRequest))
    .catch((error) => ({ outcome: 'unknown', reason: messageOf(error) }) as const);
  if (mutation.outcome === 'done') return 'its branch is deleted';
  return `its branch ${mutation.outcome === 'refused' ? 'is kept' : 'may remain'}: ${mutation.reason}`;
}

/** Working out the risk can take minutes, in which a label or a review may have come. */
async function rereadAndMerge({ pullRequest: before, recheck }: Target): Promise<Outcome> {
  const { subject, objection } = await recheck();
  if (objection) return { outcome: 'skipped', ...objection };
  const { headCommit, baseCommit } = subject.pullRequest;
  if (headCommit === before.headCommit && baseCommit === before.baseCommit) return merge(subject);
  return { outcome: 'skipped', reason: 'it moved while its risk was worked out' };
}

async function approveAndMerge(target: Target): Promise<Outcome> {
  const { run, pullRequest } = target;
  if (!run.apply) return afterApproval(await merge(target));
  const sent = await run.mutate('approve', pullRequest, (github) => github.approve(pullRequest));
  if (sent.outcome === 'refused') return outcomeOf(sent, 'approved');
  const { subject, objection } = await target.recheck();
  if (!objection) return afterApproval(await merge(subject));
  return { ...outcomeOf(sent, 'approved'), ...(sent.outcome === 'done' && objection) };
}

function afterApproval(outcome: Outcome): Outcome {
  return { ...outcome, reason: ['after approving it', outcome.reason].filter(Boolean).join('; ') };
}

function wantsApproval({ pullRequest, people, policy }: PullRequestSubject): boolean {
  const { author, reviews, reviewDecision, headCommit } = pullRequest;
  return (
    people.isListedBot(author) &&
    !people.isViewer(author) &&
    (policy.merge_policy === 'strict' || reviewDecision === 'REVIEW_REQUIRED') &&
    !hasRequestedChanges(pullRequest) &&
    whyNotApproved(pullRequest, people) !== undefined &&
    reviews?.some((review) => people.isViewer(review.author) && review.commit === headCommit) ===
      false
  );
}

function approved<Subject extends PullRequestSubject>(subject: Subject): Subject {
  const { pullRequest, people } = subject;
  const { reviews, reviewDecision, mergeState, headCommit } = pullRequest;
  const author = { login: people.viewer, isBot: false };
  const review = { author, verdict: 'approved', commit: headCommit, canWrite: true };
  const unblocked = reviewDecision === 'REVIEW_REQUIRED' && {
    reviewDecision: 'APPROVED',
    mergeState: mergeState === 'BLOCKED' ? 'CLEAN' : mergeState,
  };
  return {
    ...subject,
    pullRequest: { ...pullRequest, ...unblocked, reviews: [...(reviews ?? []), review] },
  };
}
