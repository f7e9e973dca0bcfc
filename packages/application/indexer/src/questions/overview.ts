import { sumBy } from '@codegenie/contracts';
import * as z from 'zod';
import type { Coverage, Health } from '../health.ts';

export const overviewSchema = () => {
  const calls = z.object({
    resolved: z.int().describe('To a symbol of the repository.'),
    external: z.int().describe('Known to leave it, or of a name that none of its symbols has.'),
    unresolved: z.int().describe('Of a name that one of its symbols has, with no known target.'),
  });
  const counts = { files: z.int(), symbols: z.int(), calls, missingImports: z.int() };
  return z.object({
    version: z.string().describe('Stands for the content of all the files.'),
    ...counts,
    languages: z.array(z.object({ language: z.string(), read: z.int(), ...counts })),
    skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
    warnings: z.array(z.string()),
    overlay: z
      .array(
        z.object({
          server: z.string(),
          resolved: z.int(),
          external: z.int(),
          lapsed: z.int().describe('No longer counted, since a file involved has changed.'),
        }),
      )
      .optional()
      .describe('How many of the calls are known from each language server.'),
  });
};

export type Overview = z.infer<ReturnType<typeof overviewSchema>>;

/** The graph's health, with the totals over its languages. */
export function overviewOf(health: Health): Overview {
  const { version, files, languages, skipped, warnings, overlay } = health;
  const total = (countOf: (coverage: Coverage) => number): number => sumBy(languages, countOf);
  return {
    version,
    files,
    symbols: total(({ symbols }) => symbols),
    calls: {
      resolved: total(({ calls }) => calls.resolved),
      external: total(({ calls }) => calls.external),
      unresolved: total(({ calls }) => calls.unresolved),
    },
    missingImports: total(({ missingImports }) => missingImports),
    languages: [...languages],
    skipped: [...skipped],
    warnings: [...warnings],
    overlay: overlay && [...overlay],
  };
}
