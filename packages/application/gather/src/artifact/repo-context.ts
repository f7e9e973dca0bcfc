import * as z from 'zod';

export const SCHEMA_VERSION = 1;
export const CONTEXT_FILE = 'repo-context.yaml';
export const INVALID_FILE = `${CONTEXT_FILE}.invalid`;
export const RAW_FOLDER = 'raw';

export const FAILURES = ['error', 'timeout', 'invalid_output', 'secret_field'] as const;
export const confidenceSchema = z.enum(['high', 'medium', 'low']);

/** One probe's part of the context. It has `facts`, or says why it `failed` or was `skipped`. */
export function sectionSchema<Facts>(facts: z.ZodType<Facts>) {
  return z.object({
    confidence: confidenceSchema.optional(),
    facts: facts.optional(),
    failed: z.enum(FAILURES).optional(),
    skipped: z.string().optional(),
    warnings: z.array(z.string()).optional(),
    errors: z.array(z.string()).optional(),
    omitted: z
      .record(z.string(), z.int())
      .optional()
      .describe('How many items each shortened list lacks. The first raw file has them all.'),
    raw: z.array(z.string()).optional().describe('Files beside this one with the full detail.'),
  });
}

export type Section<Facts = unknown> = z.infer<ReturnType<typeof sectionSchema<Facts>>>;

/** Strict at the top, and open to the section of any probe. */
export const repoContextSchema = z.object({
  schema_version: z.literal(SCHEMA_VERSION),
  generated_at: z.string().describe('When these facts were first produced, in UTC.'),
  repo: z.object({
    name: z.string(),
    commit: z.string().nullable(),
    listedBy: z.enum(['git', 'walk']),
    files: z.int(),
    skipped: z.array(z.object({ path: z.string(), reason: z.string() })).optional(),
    omitted: z.record(z.string(), z.int()).optional(),
  }),
  graph: z
    .object({
      files: z.int(),
      symbols: z.int(),
      calls: z.object({ resolved: z.int(), external: z.int(), unresolved: z.int() }),
      missingImports: z.int(),
      skipped: z.int(),
    })
    .optional()
    .describe('The health of the code graph, if one has been built.'),
  probes: z.record(z.string(), sectionSchema(z.unknown())),
});

export type RepoContext = z.infer<typeof repoContextSchema>;
