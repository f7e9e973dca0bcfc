import * as z from 'zod';
import { type ChangeInput, changeFields, kindOf } from '../change/input.ts';
import type { ImpactPorts } from '../ports.ts';

export function branchInput() {
  const fields = changeFields();
  return z.strictObject({
    ...fields,
    changed: fields.changed.describe('only what is not committed: staged, unstaged and untracked'),
    base: fields.base.describe(
      'all since the merge base with this ref, committed or not; the default branch by default',
    ),
  });
}

/** If no change is named, all of the branch. With no default branch, that is what is not committed. */
export async function orWholeBranch(input: ChangeInput, ports: ImpactPorts): Promise<ChangeInput> {
  if (input.changed || kindOf(input) !== 'changed') return input;
  return { ...input, base: await (await ports.loadHistory()).defaultBranch() };
}
