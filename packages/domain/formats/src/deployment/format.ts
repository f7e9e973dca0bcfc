import * as z from 'zod';
import type { Source } from '../source.ts';

/** One schema for every optional text and list, since each schema costs time at start-up. */
export const optionalText = z.string().optional();
export const optionalTexts = z.array(z.string()).optional();

export interface DeploymentFormat<Fact> {
  /** Globs for every file that `read` reads or looks for. */
  readonly files: readonly string[];
  readonly schema: z.ZodType<Fact>;
  /** `details` are too bulky for the facts. */
  read(source: Source): Promise<{ facts: Fact[]; details?: readonly unknown[] }>;
}
