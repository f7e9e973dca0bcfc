/** Codes are stable: scripts and other packages tell errors apart by them. */
export type ErrorCode =
  | FindingErrorCode
  | 'agent_missing'
  | 'all_probes_failed'
  | 'ambiguous'
  | 'budget_spent'
  | 'cancelled'
  | 'check_failed'
  | 'command_failed'
  | 'command_not_allowed'
  | 'command_not_found'
  | 'context_exceeded'
  | 'engine_failed'
  | 'engine_missing'
  | 'github_failed'
  | 'invalid_config'
  | 'invalid_input'
  | 'invalid_output'
  | 'invalid_probe'
  | 'invalid_query'
  | 'locked'
  | 'model_failed'
  | 'model_refused'
  | 'model_unreachable'
  | 'not_authenticated'
  | 'not_found'
  | 'out_of_memory'
  | 'outside_roots'
  | 'port_unavailable'
  | 'probe_failed'
  | 'query_refused'
  | 'quota_spent'
  | 'schema_violation'
  | 'secret_field'
  | 'symlink_refused'
  | 'timeout'
  | 'undeclared_read'
  | 'unknown_model'
  | 'unreadable_file'
  | 'write_failed';

/** Why a step of a finding or of its PRD is refused. */
type FindingErrorCode =
  | 'already_aborted'
  | 'already_finalized'
  | 'alternation_violation'
  | 'bad_request'
  | 'corrupt_extraction'
  | 'corrupt_session'
  | 'empty_prompt'
  | 'illegal_transition'
  | 'io_error'
  | 'later_version'
  | 'no_clarification_round'
  | 'no_extraction'
  | 'no_session'
  | 'not_acknowledged'
  | 'schema_not_ok'
  | 'stage_1_refined_missing'
  | 'stage_2_not_verified'
  | 'unanswered_question'
  | 'unsafe_id'
  | 'validate_prd_against_graph_failed';

interface Details extends ErrorOptions {
  readonly candidates?: readonly string[];
  readonly tip?: string | undefined;
}

/** An expected failure. Its message says what happened, where, and what to do next. */
export class CodegenieError extends Error {
  override readonly name = 'CodegenieError';
  readonly code: ErrorCode;
  /** The ids that the message offers in place of a target. */
  readonly candidates: readonly string[];
  /** The message's last sentence, if that is of use only at a command line. */
  readonly tip: string | undefined;
  readonly withoutTip: string;

  constructor(code: ErrorCode, text: string, options?: Details) {
    const gap = text.includes('\n') ? '\n' : ' ';
    super(options?.tip ? text + gap + options.tip : text, options);
    this.code = code;
    this.tip = options?.tip;
    this.withoutTip = text;
    this.candidates = options?.candidates ?? [];
  }
}

/** Each published package carries its own copy of the class, so `instanceof` cannot be used. */
export function isCodegenieError(error: unknown, ...codes: ErrorCode[]): error is CodegenieError {
  const { name, code } = (error ?? {}) as Partial<CodegenieError>;
  return name === 'CodegenieError' && (codes.length === 0 || codes.some((one) => one === code));
}

export function messageOf(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message ?? error);
}

/** The `code` of an error from the operating system, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Throws `cancelled`, or the signal's own reason if that is one of our errors. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortErrorOf(signal);
}

export function abortErrorOf(signal: AbortSignal): CodegenieError {
  return isCodegenieError(signal.reason)
    ? signal.reason
    : new CodegenieError('cancelled', 'Cancelled.', { cause: signal.reason });
}
