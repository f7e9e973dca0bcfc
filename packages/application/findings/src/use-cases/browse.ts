import { compareText, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import type { FindingPorts } from '../ports.ts';
import {
  type Attempt,
  entrySchema,
  REFINED,
  SESSION,
  STATES,
  STATUSES,
  TURN_KINDS,
  VERIFIED,
} from '../stored/formats.ts';
import { progressOf } from '../stored/progress.ts';
import { Runs } from '../stored/runs.ts';
import { isIntact } from '../verification.ts';
import { findingIdField, idsSchema, placeFields, verifiedKindSchema } from './fields.ts';

const progressSchema = () =>
  idsSchema().extend({
    title: z.string(),
    stage: entrySchema.shape.stage,
    verified: z.boolean(),
    validationStatus: z.enum(STATUSES).optional(),
  });

const attemptSchema = () =>
  z.object({
    state: z.enum(STATES),
    startedAt: z.string(),
    abortedAt: z.string().optional(),
    abortReason: z.string().optional(),
    transcript: z.array(
      z.object({
        seq: z.int(),
        kind: z.enum(TURN_KINDS),
        timestamp: z.string(),
        content: z.string(),
        meta: z.record(z.string(), z.unknown()).optional(),
      }),
    ),
  });

export const findingList = defineUseCase({
  command: 'finding list',
  summary: 'list the findings and how far each has come, the latest first',
  input: z.strictObject({
    limit: z.int().min(1).default(50).describe('how many'),
    ...placeFields('only those of this run'),
  }),
  output: z.lazy(() =>
    z.object({
      findings: z.array(progressSchema().extend({ updatedAt: z.string().optional() })),
      total: z.int(),
    }),
  ),
  async run({ runId, outputDir, limit }, ports: FindingPorts) {
    const all = new Runs(outputDir, ports)
      .list(runId)
      .map(({ validation_status, updated_at, ...entry }) => ({
        ...entry,
        validationStatus: validation_status,
        updatedAt: updated_at,
      }))
      .sort((a, b) => compareText(b.updatedAt ?? '', a.updatedAt ?? ''));
    return { findings: all.slice(0, limit), total: all.length };
  },
});

export const findingShow = defineUseCase({
  command: 'finding show',
  summary: 'show a finding, its task and its transcripts',
  input: z.strictObject({ findingId: findingIdField(), ...placeFields() }),
  positional: ['findingId'],
  output: z.lazy(() =>
    progressSchema().extend({
      folder: z.string(),
      category: z.string(),
      description: z.string().optional(),
      sourceUrl: z.string().optional(),
      prompt: z.string().optional(),
      context: z.array(z.object({ kind: z.string(), content: z.string() })),
      session: attemptSchema().optional(),
      abortedSessions: z.array(attemptSchema()).describe('Those before it, the oldest first.'),
      verification: verifiedKindSchema()
        .extend({
          transcriptDigest: z.string(),
          isIntact: z.boolean().describe('Whether the transcript still has that digest.'),
        })
        .optional(),
    }),
  ),
  async run(given, ports: FindingPorts) {
    const folder = new Runs(given.outputDir, ports).find(given, 'not_found');
    const finding = folder.extracted();
    const [refined, session, sealed] = [
      folder.read(REFINED),
      folder.read(SESSION),
      folder.read(VERIFIED),
    ];
    const { validation_status, verified, ...progress } = progressOf(folder);
    const verification = sealed && {
      schemaOk: sealed.verified_kind.schema_ok,
      completenessOk: sealed.verified_kind.completeness_ok,
      userAcknowledged: sealed.verified_kind.user_acknowledged,
      transcriptDigest: sealed.transcript_digest,
      isIntact: isIntact(folder, ports.hasher),
    };
    return {
      ...folder.ids,
      ...progress,
      verified: verified && verification?.isIntact === true,
      validationStatus: validation_status,
      folder: folder.pathOf(),
      category: finding.relevance_category,
      description: finding.description ?? undefined,
      sourceUrl: finding.source_url ?? undefined,
      prompt: refined?.refined_prompt.text,
      context: refined?.refinement.added_context ?? [],
      session: session && shown(session),
      abortedSessions: session?.aborted_sessions.map(shown) ?? [],
      verification,
    };
  },
});

function shown(attempt: Attempt): z.output<ReturnType<typeof attemptSchema>> {
  const { state, started_at, aborted_at, abort_reason, transcript } = attempt;
  return {
    state,
    startedAt: started_at,
    abortedAt: aborted_at,
    abortReason: abort_reason,
    transcript,
  };
}
