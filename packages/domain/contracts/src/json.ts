import type * as z from 'zod';
import { PARSE_ONCE } from './use-case.ts';

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if the text is missing, is not JSON or does not fit, as one of another version does not. */
export function recordIn<Value>(
  text: string | undefined,
  schema: z.ZodType<Value>,
): Value | undefined {
  return schema.safeParse(jsonIn(text ?? ''), PARSE_ONCE).data;
}
