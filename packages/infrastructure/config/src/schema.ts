import { type Config, GATES, isPlainGlob, SEVERITIES } from '@codegenie/contracts';
import * as z from 'zod';

export const probeSettingsSchema = z.strictObject({
  enabled: z.boolean().optional(),
  timeout_seconds: z.number().positive().max(86_400).optional(),
  options: z.record(z.string(), z.unknown()).optional(),
});

export const gateSettingsSchema = z.strictObject(
  Object.fromEntries(GATES.map((gate) => [gate, z.enum([...SEVERITIES, 'off']).exactOptional()])),
);

const globsSchema = z
  .array(z.string().min(1).refine(isPlainGlob, 'a glob may hold only *, **, ?, [a-z] and {a,b}'))
  .default([]);
const wordsSchema = z.array(z.string().regex(/\p{L}/u, 'a word has letters')).default([]);

/** A repository's own file is untrusted, so no setting may name a program or widen a permission. */
export const configSchema = z.strictObject({
  exclude: globsSchema,
  max_concurrent_probes: z.int().min(1).default(8),
  cache_ttl_hours: z.number().min(0).default(24),
  audit_keep_runs: z.int().min(1).default(200),
  impact_keep_reports: z.int().min(1).default(100),
  context_keep_bundles: z.int().min(1).default(100),
  gates_exclude: globsSchema,
  gates_auth_paths: globsSchema,
  gates_auth_words: wordsSchema,
  gates_not_auth_words: wordsSchema,
  gates_severity: gateSettingsSchema.default({}),
  probes: z.record(z.string(), probeSettingsSchema).default({}),
}) satisfies z.ZodType<Config>;
