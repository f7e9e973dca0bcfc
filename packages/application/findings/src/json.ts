import { CodegenieError, type ErrorCode, messageOf, PARSE_ONCE } from '@codegenie/contracts';
import type * as z from 'zod';

/** What to say if a value is not as it should be. */
export interface Complaint {
  readonly code: ErrorCode;
  /** Such as a file's path. */
  readonly subject: string;
  readonly advice: string;
}

/** A judgment: the first few show what is wrong. */
const MAX_PROBLEMS = 5;

/** A value that fits the schema. A text is read as JSON first. */
export function checked<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
  complaint: Complaint,
): Value {
  const parsed = schema.safeParse(typeof given === 'string' ? jsonOf(given, complaint) : given, {
    ...PARSE_ONCE,
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, MAX_PROBLEMS)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  const { code, subject, advice } = complaint;
  throw new CodegenieError(code, `${subject} is not valid (${problems.join('; ')}). ${advice}`);
}

export function jsonOf(text: string, { code, subject, advice }: Complaint): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${subject} is not JSON (${messageOf(cause)}). ${advice}`;
    throw new CodegenieError(code, message, { cause });
  }
}
