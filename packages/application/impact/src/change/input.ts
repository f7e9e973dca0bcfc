import { CodegenieError } from '@codegenie/contracts';
import * as z from 'zod';

/** The ways to say which change is meant, which every command about one takes. */
export const changeFields = () => ({
  targets: z
    .array(z.string().min(1))
    .default([])
    .describe('files, folders or symbols that are to change'),
  changed: z
    .boolean()
    .default(false)
    .describe('what is not committed: staged, unstaged and untracked; the default'),
  base: z
    .string()
    .meta({ value: 'ref' })
    .optional()
    .describe('all since the merge base with this ref, committed or not'),
  commit: z
    .string()
    .meta({ value: 'ref' })
    .optional()
    .describe('a past commit, or a range such as a..b or a...b'),
  diff: z
    .string()
    .meta({ value: 'file' })
    .optional()
    .describe('a unified diff against the working tree; - is standard input'),
  goal: z
    .string()
    .regex(/\S/, 'It is empty.')
    .meta({ value: 'text' })
    .optional()
    .describe('a task: the code that it most likely changes is taken as the targets'),
});

export type ChangeInput = z.output<z.ZodObject<ReturnType<typeof changeFields>>>;

export const CHANGE_KINDS = ['targets', 'changed', 'base', 'commit', 'diff'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** `--base` takes in what is not committed, so `--changed` may stand beside it. */
export function kindOf({ targets, changed, base, commit, diff, goal }: ChangeInput): ChangeKind {
  const given = {
    targets: targets.length > 0,
    changed: changed && base === undefined,
    base,
    commit,
    diff,
    goal,
  };
  const [kind = 'changed', ...more] = ([...CHANGE_KINDS, 'goal'] as const).filter(
    (each) => given[each] !== undefined && given[each] !== false,
  );
  if (more.length === 0) return kind === 'goal' ? 'targets' : kind;
  const named = [kind, ...more].map((each) => (each === 'targets' ? each : `--${each}`));
  throw new CodegenieError('invalid_input', `Give one change, not ${named.join(' and ')}.`);
}
