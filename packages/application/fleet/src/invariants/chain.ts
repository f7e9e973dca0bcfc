import { CodegenieError, isDefined } from '@codegenie/contracts';
import type { CommandName } from '../commands.ts';
import type { Policy } from '../config/policy.ts';
import type { Objection } from '../run/result.ts';
import type { CheckFlags } from '../run/run.ts';
import type { Invariant, InvariantOf, Scope, Subjects } from './invariant.ts';
import { invariants, whyNotSkippable, whyUnknown } from './registry.ts';

export interface Link {
  readonly invariant: Invariant;
  readonly skippedBy?: '--skip-check' | 'skip_checks' | undefined;
}

export function validateFlags({ require, skipCheck }: CheckFlags): void {
  const problems = [
    ...require.map(whyUnknown),
    ...skipCheck.map(whyNotSkippable),
    ...require
      .filter((name) => skipCheck.includes(name))
      .map((name) => `The check "${name}" is both required and skipped.`),
  ].filter(isDefined);
  if (problems.length > 0) throw new CodegenieError('invalid_input', problems.join('\n'));
}

/** A flag wins over the policy. */
export function chainOf(command: CommandName, flags: CheckFlags, policy?: Policy): Link[] {
  return invariants.flatMap((invariant): Link[] => {
    const { name, commands } = invariant;
    if (flags.require.includes(name)) return [{ invariant }];
    if (!commands.includes(command) && !policy?.extra_checks.includes(name)) return [];
    if (flags.skipCheck.includes(name)) return [{ invariant, skippedBy: '--skip-check' }];
    return [
      { invariant, skippedBy: policy?.skip_checks.includes(name) ? 'skip_checks' : undefined },
    ];
  });
}

/** Asks the checks of one scope in turn, and only as far as the caller reads. A `fail` throws. */
export async function* objectionsTo<In extends Scope>(
  subject: Subjects[In],
  scope: In,
  chain: readonly Link[],
): AsyncGenerator<Objection & { readonly isUnknown: boolean }> {
  for (const { invariant, skippedBy } of chain) {
    if (skippedBy || invariant.scope !== scope) continue;
    const verdict = await (invariant as InvariantOf<In>).check(subject);
    if (verdict.kind === 'pass') continue;
    if (verdict.kind === 'fail' || scope === 'run')
      throw new CodegenieError('check_failed', `${invariant.name}: ${verdict.reason}`);
    yield { check: invariant.name, reason: verdict.reason, isUnknown: verdict.kind === 'unknown' };
  }
}
