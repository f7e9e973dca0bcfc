import * as z from 'zod';

/** A judgment: ten times the longest issues. */
const MAX_LENGTH = 1_000_000;

/** Of a goal or a query. */
export const textSchema = (): z.ZodString =>
  z
    .string()
    .max(MAX_LENGTH, 'It is longer than the limit of 1,000,000 characters.')
    .regex(/\S/, 'It is empty.');
