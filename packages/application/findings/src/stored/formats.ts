import type { ErrorCode } from '@codegenie/contracts';
import * as z from 'zod';

/* What is on disk. Fields that this version does not know are kept. */

export const FORMAT_VERSION = 1;

export const STATES = [
  'open',
  'waiting_for_user',
  'waiting_for_agent',
  'finalized',
  'aborted',
] as const;
export const TURN_KINDS = ['agent_question', 'user_answer'] as const;
export const STAGES = ['extracted', 'refined', ...STATES, 'prepared', 'validated'] as const;
export const STATUSES = ['ok', 'warning', 'fail'] as const;

const filled = () => z.string().regex(/\S/, 'it is empty');

export const findingSchema = z.looseObject({
  id: z.string(),
  title: filled(),
  relevance_category: filled(),
  description: z.string().nullish(),
  source_url: z.string().nullish(),
  relevance_score: z.number().nullish(),
  raw_data: z.unknown().optional(),
});
export type Finding = z.output<typeof findingSchema>;

export const promptSchema = z.looseObject({ text: z.string(), role_hint: z.string() });
export const refinementSchema = z.looseObject({
  added_context: z.array(z.looseObject({ kind: z.string(), content: z.string() })),
  orchestrator_version: z.string(),
});

const turnSchema = z.looseObject({
  seq: z.int(),
  kind: z.enum(TURN_KINDS),
  timestamp: z.string(),
  content: z.string(),
  meta: z.record(z.string(), z.unknown()).optional(),
});
export type Turn = z.output<typeof turnSchema>;

const attemptSchema = z.looseObject({
  state: z.enum(STATES),
  started_at: z.string(),
  transcript: z.array(turnSchema),
  finalized_at: z.string().optional(),
  aborted_at: z.string().optional(),
  abort_reason: z.string().optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

const sessionSchema = attemptSchema.extend({ aborted_sessions: z.array(attemptSchema) });
export type Session = z.output<typeof sessionSchema>;

export interface Format<Content> {
  readonly file: string;
  readonly schema: z.ZodType<Content>;
  /** The code of the error if it is damaged. */
  readonly damage: ErrorCode;
}

function format<Content>(
  file: string,
  damage: ErrorCode,
  schema: z.ZodType<Content>,
): Format<Content> {
  return { file, schema, damage };
}

/** The input as it was given, and so the one file with no version. */
export const SOURCE_FILE = 'stage-1.source.json';
/** Written by whoever writes the PRD. */
export const CLAIMS_FILE = 'stage-5.affected_symbols.json';

export const EXTRACTED = format(
  'stage-1.extracted.json',
  'corrupt_extraction',
  findingSchema.extend({ extracted_at: z.string() }),
);
export const REFINED = format(
  'stage-1.refined.json',
  'corrupt_extraction',
  z.looseObject({
    finding: findingSchema,
    refined_prompt: promptSchema,
    refinement: refinementSchema,
    refined_at: z.string(),
  }),
);
export const SESSION = format('stage-2.session.json', 'corrupt_session', sessionSchema);
export const VERIFIED = format(
  'stage-2.verified.json',
  'corrupt_session',
  z.looseObject({
    verified: z.boolean(),
    verified_kind: z.object({
      schema_ok: z.boolean(),
      completeness_ok: z.boolean(),
      user_acknowledged: z.boolean(),
    }),
    transcript_digest: z.string(),
    turn_count: z.int(),
    finalized_at: z.string(),
  }),
);
export const PRD_INPUT = format('stage-4.prd_input.json', 'io_error', z.looseObject({}));
export const VALIDATION = format(
  'stage-6.validation.json',
  'io_error',
  z.looseObject({ validation_status: z.enum(STATUSES) }),
);

export const entrySchema = z.object({
  title: z.string(),
  stage: z.enum([...STAGES, 'damaged']),
  verified: z.boolean(),
  validation_status: z.enum(STATUSES).optional(),
  updated_at: z.string().optional(),
});
export type Entry = z.output<typeof entrySchema>;

export const INDEX = format(
  'index.json',
  'io_error',
  z.object({ findings: z.record(z.string(), entrySchema) }),
);
