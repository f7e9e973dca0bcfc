import { type Config, isAffordableGlob, MAX_WILDCARDS } from '@codegenie/contracts';
import * as z from 'zod';

export const probeSettingsSchema = z.strictObject({
  enabled: z.boolean().optional(),
  timeout_seconds: z.number().positive().max(86_400).optional(),
  options: z.record(z.string(), z.unknown()).optional(),
});

/** A repository's own file is untrusted, so no setting may name a program or widen a permission. */
export const configSchema = z.strictObject({
  exclude: z
    .array(
      z
        .string()
        .min(1)
        .max(500)
        .refine(isAffordableGlob, `more than ${MAX_WILDCARDS} wildcards or groups`),
    )
    .default([])
    .describe('Globs for files and folders to leave out, relative to the root.'),
  max_concurrent_probes: z.int().min(1).default(8).describe('How many probes may run at once.'),
  cache_ttl_hours: z.number().min(0).default(24).describe('How long a cached result is used.'),
  audit_keep_runs: z
    .int()
    .min(1)
    .default(200)
    .describe('How many audit records are kept. Older ones are removed with their artifacts.'),
  probes: z
    .record(z.string(), probeSettingsSchema)
    .default({})
    .describe('For each probe by name: `enabled`, `timeout_seconds` and `options`.'),
}) satisfies z.ZodType<Config>;
