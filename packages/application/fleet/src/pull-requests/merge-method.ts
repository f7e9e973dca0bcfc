import type { MergeMethod } from '@codegenie/contracts';
import type { PullRequestSubject } from '../run/subjects.ts';

const PREFERRED: readonly MergeMethod[] = ['rebase', 'squash', 'merge'];

/** The policy's, or else the first that the repository allows. Undefined if it does not allow that. */
export function mergeMethodOf({ policy, remote }: PullRequestSubject): MergeMethod | undefined {
  const wanted = policy.merge_method ? [policy.merge_method] : PREFERRED;
  return wanted.find((method) => remote.mergeMethods.includes(method));
}
