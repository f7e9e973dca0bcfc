import { counted, groupBy, RISKS } from '@codegenie/contracts';
import * as z from 'zod';
import { COMMANDS } from '../commands.ts';

export const EXIT = { clean: 0, failure: 1, attention: 2, skipped: 3, overridden: 4 } as const;

const STATES = [
  'non-default-base',
  'stale',
  'draft',
  'conflicts',
  'blocked-by-ci',
  'awaiting-human-response',
  'awaiting-bot-response',
  'ready-to-merge',
  'behind',
  'blocked',
  'unknown',
] as const;

const objectionSchema = z.object({ check: z.string(), reason: z.string() });
const named = { repo: z.string(), number: z.int(), title: z.string(), url: z.string() };

const entrySchema = z.object({
  ...named,
  author: z.string().nullable(),
  isAuthorHuman: z.boolean(),
  headCommit: z.string(),
  state: z.enum(STATES),
  /** `reported`, `skipped`, `failed`, or what the command did or would do, such as `would-merge`. */
  outcome: z.string(),
  /** The one that objected. */
  check: z.string().optional(),
  reason: z.string().optional(),
  needsAttention: z.boolean(),
  risk: z.enum([...RISKS, 'unknown']).optional(),
  riskUnknownBecause: z.string().optional(),
});

export const runSchema = z.object({
  version: z.literal(1),
  command: z.enum(COMMANDS),
  runId: z.string(),
  folder: z.string(),
  startedAt: z.string(),
  applied: z.boolean(),
  exitCode: z.int(),
  headline: z.string(),
  error: z.string().optional(),
  /** The checks that a flag skipped. */
  overrides: z.array(z.string()),
  repositories: z.array(
    z.object({
      repo: z.string(),
      clone: z.string().nullable(),
      skipped: objectionSchema.optional(),
    }),
  ),
  pullRequests: z.array(entrySchema),
  /** How many open ones the filters left out. */
  filteredOut: z.int(),
  /** Those of the last day whose checks failed on the default branch. */
  failedMerges: z.array(z.object({ ...named, reason: z.string() })),
  /** What a command has to say beyond its pull requests. */
  markdown: z.string().optional(),
});

export type Objection = z.output<typeof objectionSchema>;
export type Entry = z.output<typeof entrySchema>;
export type RunResult = z.output<typeof runSchema>;

/** It is filled in as a run goes, so that one which stops halfway still says what it did. */
export type Findings = Pick<
  RunResult,
  'repositories' | 'pullRequests' | 'filteredOut' | 'failedMerges' | 'markdown'
> & {
  /** In place of the count of pull requests. */
  headline?: string;
};

export function exitCodeOf(findings: Findings, overrides: readonly string[]): number {
  if (attentionIn(findings) > 0) return EXIT.attention;
  if (findings.repositories.some(({ skipped }) => skipped)) return EXIT.skipped;
  return overrides.length > 0 ? EXIT.overridden : EXIT.clean;
}

export function headlineOf(findings: Findings): string {
  const { repositories, pullRequests } = findings;
  const ofRepositories = (count: number): string => counted(count, 'repository', 'repositories');
  const tally = [...groupBy(pullRequests, labelOf)].map(
    ([label, { length }]) => `${length} ${label}`,
  );
  const attention = attentionIn(findings);
  const skipped = repositories.filter((each) => each.skipped).length;
  return [
    `${counted(pullRequests.length, 'pull request')} in ${ofRepositories(repositories.length)}${tally.length > 0 ? `: ${tally.join(', ')}` : ''}.`,
    ...(attention > 0 ? [`${counted(attention, 'needs', 'need')} attention.`] : []),
    ...(skipped > 0 ? [`${ofRepositories(skipped)} skipped.`] : []),
  ].join(' ');
}

export function labelOf({ outcome, state }: Entry): string {
  return outcome === 'reported' ? state : outcome;
}

function attentionIn({ pullRequests, failedMerges }: Findings): number {
  return pullRequests.filter(({ needsAttention }) => needsAttention).length + failedMerges.length;
}
