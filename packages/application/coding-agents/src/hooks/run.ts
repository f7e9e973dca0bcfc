import * as z from 'zod';
import { EVENTS, STEPS } from './events.ts';

export const failureSchema = () => z.object({ code: z.string(), message: z.string() });

export const runSchema = z.lazy(() =>
  z.object({
    schemaVersion: z.literal(1),
    id: z.string(),
    createdAt: z.string(),
    event: z.enum(EVENTS),
    goal: z.string().optional().describe('Its start, with secrets redacted.'),
    files: z.array(z.string()),
    command: z.string().optional().describe('Its start, with secrets redacted.'),
    conversation: z.string().optional().describe("A hash of the id of a client's conversation."),
    mode: z.enum(['dry-run', 'execute']),
    status: z.enum(['ok', 'warning', 'blocked', 'failed']),
    fingerprint: z.string(),
    cached: z.boolean().describe('Whether this is an earlier run, repeated within the cooldown.'),
    recommendedCommands: z.array(
      z.object({ step: z.enum(STEPS), command: z.string(), reason: z.string() }),
    ),
    executedCommands: z.array(z.string()).describe('Those whose work was done, in this process.'),
    summary: z.array(z.string()).describe('What was found, in a few lines of Markdown.'),
    contextBundleId: z.string().optional(),
    impactAnalysisId: z.string().optional(),
    nextAction: z.enum(['read-bundle', 'review-impact', 'run-commands', 'none']),
    notes: z.array(z.string()),
    error: failureSchema().optional(),
  }),
);

export type Run = z.output<typeof runSchema>;
export type Failure = NonNullable<Run['error']>;
export type Recommendation = Run['recommendedCommands'][number];

/** What one step has found. */
export interface Outcome extends Pick<Run, 'summary' | 'contextBundleId' | 'impactAnalysisId'> {
  /** Whether something is broken, or a gate has failed. */
  readonly isAlarming?: boolean;
}
