import { countIn } from '@codegenie/contracts';
import * as z from 'zod';

/** In tokens. */
const BUDGETS = { small: 4000, medium: 12_000, large: 32_000 } as const;
const MIN_TOKENS = 300;
const MAX_TOKENS = 1_000_000;

/** Judgments. */
const TOKENS_PER_FILE = 480;
const MIN_FILES = 5;

const ADVICE =
  'Give small, medium, large, or a number of tokens from 300 to 1,000,000, such as 10k.';

export const budgetSchema = () =>
  z
    .union([z.string(), z.number()])
    .refine(
      (given) =>
        Number.isInteger(tokensOf(given)) &&
        tokensOf(given) >= MIN_TOKENS &&
        tokensOf(given) <= MAX_TOKENS,
      ADVICE,
    )
    .default('medium')
    .meta({ value: 'size' })
    .describe('small (4,000 tokens), medium (12,000), large (32,000), or a number such as 10k');

export function tokensOf(budget: string | number): number {
  if (Object.hasOwn(BUDGETS, budget)) return BUDGETS[budget as keyof typeof BUDGETS];
  return typeof budget === 'number' ? budget : (countIn(budget) ?? Number.NaN);
}

export function maxFilesIn(tokens: number): number {
  return Math.max(MIN_FILES, Math.ceil(tokens / TOKENS_PER_FILE));
}
