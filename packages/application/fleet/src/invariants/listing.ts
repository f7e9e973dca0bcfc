import * as z from 'zod';
import { COMMANDS } from '../commands.ts';
import type { Link } from './chain.ts';

export const checksSchema = z.object({
  checks: z.array(
    z.object({
      name: z.string(),
      scope: z.enum(['run', 'repository', 'pull_request']),
      passesWhen: z.string(),
      commands: z.array(z.enum(COMMANDS)),
      isSkippable: z.boolean(),
      skippedBy: z.string().optional(),
    }),
  ),
});

export type CheckList = z.output<typeof checksSchema>;

export function listChecks(chain: readonly Link[]): CheckList {
  return {
    checks: chain.map(
      ({ invariant: { name, scope, passesWhen, commands, isFixed }, skippedBy }) => ({
        name,
        scope: scope === 'fresh' ? 'pull_request' : scope,
        passesWhen,
        commands: [...commands],
        isSkippable: !isFixed,
        skippedBy,
      }),
    ),
  };
}
