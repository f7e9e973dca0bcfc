import { NODE_KINDS } from '@codegenie/graph';
import * as z from 'zod';
import { ROLES } from '../files/roles.ts';

export const SHOWN = ['body', 'part', 'signature', 'name'] as const;

export const bundleSchema = z.lazy(() => {
  const symbol = z.object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(NODE_KINDS),
    path: z.string(),
    line: z.int().describe('With `endLine`, what the Markdown shows of it.'),
    endLine: z.int(),
    shown: z.enum(SHOWN),
    reason: z.string(),
  });
  const page = z.object({ path: z.string(), title: z.string().optional(), reason: z.string() });
  return z.object({
    schemaVersion: z.literal(1),
    id: z.string(),
    createdAt: z.string(),
    graphVersion: z.string(),
    goal: z.string().optional().describe('With secrets redacted. A map has none.'),
    budget: z.int().describe('In tokens.'),
    tokens: z.int().describe('Those of `markdown`, by an estimate that errs high.'),
    relevantFiles: z
      .array(
        z.object({
          path: z.string(),
          role: z.enum(ROLES),
          score: z.number().describe('From 0 to 1, beside the best.'),
          reason: z.string(),
          signals: z.record(z.string(), z.number()).describe('What the score is made of.'),
          symbols: z.array(symbol),
        }),
      )
      .describe('The best first.'),
    neighbours: z.array(symbol),
    relevantTests: z.array(symbol),
    relevantDocs: z.array(page),
    relevantDecisions: z.array(page),
    recommendedCommands: z.array(z.object({ command: z.string(), reason: z.string() })),
    contextTruncated: z.boolean().describe('Whether anything did not fit.'),
    omitted: z.array(z.object({ id: z.string(), section: z.string(), tokens: z.int() })),
    markdown: z.string(),
  });
});

export type Bundle = z.output<typeof bundleSchema>;
export type ShownSymbol = Bundle['neighbours'][number];
export type Page = Bundle['relevantDocs'][number];
