import { messageOf, type Risk, throwIfAborted } from '@codegenie/contracts';
import type { PullRequestSubject } from '../run/subjects.ts';

export type Assessment =
  { readonly risk: Risk } | { readonly risk: 'unknown'; readonly riskUnknownBecause: string };

/** The graph's code is loaded only by a run that asks for a risk. */
export async function assess(subject: PullRequestSubject): Promise<Assessment> {
  const { run, clone } = subject;
  if (!clone) return { risk: 'unknown', riskUnknownBecause: 'there is no clone' };
  try {
    return { risk: await (await import('../knowledge/risk.ts')).riskOf(subject) };
  } catch (error) {
    throwIfAborted(run.signal);
    return { risk: 'unknown', riskUnknownBecause: messageOf(error) };
  }
}
