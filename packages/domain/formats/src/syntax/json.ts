import { separated } from '@codegenie/contracts';
import type { ParseError } from 'jsonc-parser';
import { FormatError, lineAt } from './format-error.ts';
import { tooDeep, withinLimits } from './limits.ts';

/** JSON as people write it: comments and trailing commas are allowed. */
export async function parseJson(text: string): Promise<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The native parser is many times faster, but knows neither comments nor line numbers.
    value = await parseWithComments(text);
  }
  return withinLimits(value);
}

async function parseWithComments(text: string): Promise<unknown> {
  const { parse, printParseErrorCode } = await import('jsonc-parser');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    // It collects syntax errors, so it throws only when it runs out of stack.
    throw tooDeep();
  }
  const [first] = errors;
  if (!first) return value;
  const cause = separated(printParseErrorCode(first.error), ' ');
  throw new FormatError(`invalid JSON: ${cause.toLowerCase()}`, lineAt(text, first.offset));
}
