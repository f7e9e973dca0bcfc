import type { ErrorCode } from '@codegenie/sdk';
import type { CodegenieError } from '@codegenie/sdk/terminal';
import { CommanderError } from 'commander';

export const EXIT = {
  ok: 0,
  failure: 1,
  usage: 2,
  noFacts: 2,
  schemaViolation: 3,
  repositorySkipped: 3,
  secretField: 4,
  symlink: 5,
  interrupted: 130,
} as const;

const EXIT_BY_ERROR: Partial<Record<ErrorCode, number>> = {
  invalid_input: EXIT.usage,
  bad_request: EXIT.usage,
  unsafe_id: EXIT.usage,
  all_probes_failed: EXIT.noFacts,
  schema_violation: EXIT.schemaViolation,
  secret_field: EXIT.secretField,
  symlink_refused: EXIT.symlink,
  cancelled: EXIT.interrupted,
};

export interface Failure {
  readonly exitCode: number;
  readonly code: ErrorCode | 'internal';
  readonly message: string;
  /** The ids that the message offers in place of a target. */
  readonly candidates?: readonly string[];
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CommanderError) {
    return {
      exitCode: error.exitCode === 0 ? EXIT.ok : EXIT.usage,
      code: 'invalid_input',
      message: error.message,
    };
  }
  const { name, code, message, stack, candidates } = error as CodegenieError;
  if (name !== 'CodegenieError')
    return {
      exitCode: EXIT.failure,
      code: 'internal',
      message: `This is a bug: ${stack ?? error}`,
    };
  return {
    exitCode: EXIT_BY_ERROR[code] ?? EXIT.failure,
    code,
    message,
    ...(candidates?.length > 0 && { candidates }),
  };
}
