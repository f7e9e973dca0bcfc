import type { Mutation, PullRequestDetail } from '@codegenie/contracts';
import type { PullRequestSubject } from './subjects.ts';
import type { Outcome } from './visit.ts';

/** A mutation whose reply was lost is not sent again. A read tells whether it took effect. */
export async function settle(
  { run, pullRequest: { slug, number } }: PullRequestSubject,
  mutation: Mutation,
  tookEffect: (now: PullRequestDetail) => boolean,
): Promise<Mutation> {
  if (mutation.outcome !== 'unknown') return mutation;
  const isDone = await (await run.github()).read(slug, number, []).then(tookEffect, () => false);
  return isDone ? { outcome: 'done' } : mutation;
}

export function outcomeOf(mutation: Mutation, done: string): Outcome {
  return mutation.outcome === 'done' ? { outcome: done } : { ...mutation, needsAttention: true };
}
