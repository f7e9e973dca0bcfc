import { type ErrorCode, isCodegenieError } from '@codegenie/sdk';
import type { Tool } from '../tool.ts';

/** A judgment: enough for fifteen candidates. */
const MAX_MESSAGE_LENGTH = 3000;

const NEXT_STEPS: Partial<Record<ErrorCode | 'internal', string>> = {
  ambiguous: 'Call again with one of those ids.',
  invalid_input: 'Correct the arguments, and call again.',
  invalid_config: "Ask the user to correct codegenie's configuration.",
  not_found: 'Correct the name, and call again. For a name in the code, search can find it.',
  outside_roots:
    'Use a path in one of those, or ask the user to start the server with --allow <folder>.',
  invalid_query:
    'Correct the query or its params, and call again. MATCH (n) RETURN DISTINCT label(n), keys(n) lists the labels and properties, and MATCH ()-[r]->() RETURN DISTINCT label(r) the types.',
  out_of_memory: 'Ask for less, and call again.',
  locked: 'Another process is writing. Call again in a moment.',
  timeout: 'Ask for less, and call again.',
  internal: 'Use another tool for this question, and tell the user.',
};

const OTHERWISE = 'Do as the message says, or tell the user.';

export interface Failure {
  readonly reason: string;
  readonly message: string;
  readonly next: string;
  readonly did_you_mean?: readonly string[];
}

/** A failure with a reason of a tool's own. */
export class Refusal extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function failureOf(error: unknown, tool: Tool): Failure {
  if (error instanceof Refusal)
    return {
      reason: error.reason,
      message: error.message.slice(0, MAX_MESSAGE_LENGTH),
      next: OTHERWISE,
    };
  const { code, withoutTip, candidates } = isCodegenieError(error)
    ? error
    : ({
        code: 'internal',
        withoutTip: `This is a bug in codegenie: ${error}`,
        candidates: [],
      } as const);
  return {
    reason: tool.reasonOf?.(code) ?? code,
    message: forModel(withoutTip, tool).slice(0, MAX_MESSAGE_LENGTH),
    next: NEXT_STEPS[code] ?? OTHERWISE,
    ...(candidates.length > 0 && { did_you_mean: candidates }),
  };
}

/** A model has arguments in place of flags, and pays for columns that line up. */
function forModel(message: string, { input }: Tool): string {
  return message
    .replace(/(?<=\s)--(\w+)/g, (flag, name) => (Object.hasOwn(input.shape, name) ? name : flag))
    .replace(/^ {2}(\w+) +(.+::.+?) {2,}.+:(\d+)$/gm, '$2 $1, line $3');
}
