import * as z from 'zod';
import { loginSchema } from './logins.ts';

const MERGE_STATES = ['CLEAN', 'HAS_HOOKS', 'UNSTABLE', 'BLOCKED', 'BEHIND', 'DIRTY', 'UNKNOWN'];

export const mergeStateSchema = z
  .string()
  .refine((state) => MERGE_STATES.includes(state.toUpperCase()), {
    error: `Give one of ${MERGE_STATES.join(', ')}.`,
  });

const oneOrMore = (item: z.ZodType<string> = z.string().min(1)) =>
  z.preprocess((value) => [value].flat(), z.array(item).min(1)).optional();

export const filterSchema = z.strictObject({
  org: oneOrMore(),
  repo: oneOrMore(),
  base: oneOrMore(),
  mergeable_state: oneOrMore(mergeStateSchema),
  author: oneOrMore(loginSchema),
});

/** One value of every key must match. */
export type Filter = z.output<typeof filterSchema>;
