import { RISKS } from '@codegenie/contracts';
import * as z from 'zod';

/** A century, which keeps every date that is computed from it valid. */
const days = z.number().min(0).max(36_500);

const checkNames = (problemOf: (name: string) => string | undefined) =>
  z.array(
    z.string().superRefine((name, context) => {
      const message = problemOf(name);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  );

const fullPolicy = z.strictObject({
  merge_policy: z.enum(['strict', 'ci-only', 'never']),
  merge_method: z.enum(['rebase', 'squash', 'merge']).nullable(),
  delete_branch: z.boolean(),
  min_business_days: days.int(),
  min_age_days: days,
  max_risk: z.enum(RISKS).nullable(),
  blocking_labels: z.array(z.string()),
  unresolved_burden: z.enum(['me', 'other', 'either']),
  bot_threads_block: z.boolean(),
  quiet_minutes: days,
  stale_policy: z.enum(['warn-and-close', 'warn-only', 'never']),
  stale_age_days: days.min(1),
  stale_cooloff_days: days.min(1),
  agent: z.string().min(1).nullable(),
  agentprep: z.boolean(),
  skip_checks: z.array(z.string()),
  extra_checks: z.array(z.string()),
});

export type Policy = Readonly<z.output<typeof fullPolicy>>;

/** What is wrong with the name of a check, if anything. The checks read the policy, so it does not know them. */
export interface CheckNames {
  whyUnknown(name: string): string | undefined;
  whyNotSkippable(name: string): string | undefined;
}

export function policySchemaOf({ whyUnknown, whyNotSkippable }: CheckNames) {
  return fullPolicy
    .extend({ skip_checks: checkNames(whyNotSkippable), extra_checks: checkNames(whyUnknown) })
    .partial();
}

const DEFAULT_POLICY: Policy = {
  merge_policy: 'strict',
  merge_method: null,
  delete_branch: false,
  min_business_days: 3,
  min_age_days: 0,
  max_risk: null,
  blocking_labels: ['do not merge', 'hold', 'on hold', 'blocked', 'wip', 'work in progress'],
  unresolved_burden: 'me',
  bot_threads_block: true,
  // A judgment: longer than the pause between two pushes of someone at work.
  quiet_minutes: 30,
  stale_policy: 'warn-and-close',
  stale_age_days: 90,
  stale_cooloff_days: 7,
  agent: null,
  agentprep: false,
  skip_checks: [],
  extra_checks: [],
};

/** A later layer wins, but lists add up. The two ways to state the age are one setting. */
export function policyOf(...layers: readonly Partial<Policy>[]): Policy {
  return layers.reduce(overlay, DEFAULT_POLICY);
}

function overlay(below: Policy, above: Partial<Policy>): Policy {
  const statesAge = (above.min_age_days ?? above.min_business_days) !== undefined;
  return {
    ...below,
    ...(statesAge && { min_age_days: 0, min_business_days: 0 }),
    ...above,
    blocking_labels: [...below.blocking_labels, ...(above.blocking_labels ?? [])],
    skip_checks: [...below.skip_checks, ...(above.skip_checks ?? [])],
    extra_checks: [...below.extra_checks, ...(above.extra_checks ?? [])],
  };
}
