import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { checked } from '../json.ts';
import type { FindingPorts } from '../ports.ts';
import { redacted } from '../redacted.ts';
import { type Attempt, SESSION, type Session, STATES, TURN_KINDS } from '../stored/formats.ts';
import { Runs } from '../stored/runs.ts';
import { sessionAfter, stateAfter } from '../verification.ts';
import { findingIdField, idsSchema, objectOrText, placeFields } from './fields.ts';

const stateSchema = () => idsSchema().extend({ state: z.enum(STATES) });

export const findingStart = defineUseCase({
  command: 'finding start',
  summary: 'start verifying a finding by questions and answers',
  input: z.strictObject({ findingId: findingIdField(), ...placeFields() }),
  positional: ['findingId'],
  output: z.lazy(() =>
    stateSchema().extend({
      sessionPath: z.string(),
      abortedSessionCount: z.int().describe('The earlier attempts, whose transcripts are kept.'),
    }),
  ),
  async run(given, ports: FindingPorts, signal) {
    const runs = new Runs(given.outputDir, ports);
    return runs.change(
      runs.find(given, 'no_extraction').ids,
      (folder, now) => {
        folder.extracted();
        const state = stateAfter('start', folder);
        const earlier = attemptsIn(folder.read(SESSION));
        const session = { state, started_at: now, transcript: [], aborted_sessions: earlier };
        const { path } = folder.write(SESSION, session);
        return { state, sessionPath: path, abortedSessionCount: earlier.length };
      },
      signal,
    );
  },
});

function attemptsIn(session: Session | undefined): Attempt[] {
  if (!session) return [];
  const { aborted_sessions, ...latest } = session;
  return [...aborted_sessions, latest];
}

export const findingClarify = defineUseCase({
  command: 'finding clarify',
  summary: 'add a question, or its answer, to the verification of a finding',
  input: z.strictObject({
    findingId: findingIdField(),
    kind: z.enum(TURN_KINDS).describe('agent_question or user_answer, in turn'),
    content: z.string().meta({ joinsWords: true }).describe('what was said'),
    meta: objectOrText('json').optional().describe('an object to keep with it'),
    ...placeFields(),
  }),
  positional: ['findingId', 'kind', 'content'],
  output: z.lazy(() =>
    stateSchema().extend({ seq: z.int().describe('From 0.'), turnCount: z.int() }),
  ),
  async run({ kind, content, meta, ...given }, ports: FindingPorts, signal) {
    if (!content.trim())
      throw new CodegenieError('bad_request', `The ${kind} is empty. Give what was said.`);
    const more = checked(z.record(z.string(), z.unknown()), meta ?? {}, {
      code: 'bad_request',
      subject: 'The meta',
      advice: 'Give a JSON object.',
    });
    const said = redacted({ content, meta: more }, ports.sanitizer);
    const runs = new Runs(given.outputDir, ports);
    return runs.change(
      runs.find(given, 'no_session').ids,
      (folder, now) => {
        const session = sessionAfter(kind, folder);
        const seq = session.transcript.length;
        const transcript = [...session.transcript, { seq, kind, timestamp: now, ...said }];
        folder.write(SESSION, { ...session, transcript });
        return { state: session.state, seq, turnCount: transcript.length };
      },
      signal,
    );
  },
});

export const findingAbort = defineUseCase({
  command: 'finding abort',
  summary: 'give up the verification of a finding, and keep its transcript',
  input: z.strictObject({
    findingId: findingIdField(),
    reason: z.string().meta({ value: 'text' }).optional().describe('why'),
    ...placeFields(),
  }),
  positional: ['findingId'],
  output: z.lazy(() => stateSchema().extend({ abortedAt: z.string(), turnCount: z.int() })),
  async run({ reason, ...given }, ports: FindingPorts, signal) {
    const why = redacted({ abort_reason: reason }, ports.sanitizer);
    const runs = new Runs(given.outputDir, ports);
    return runs.change(
      runs.find(given, 'no_session').ids,
      (folder, now) => {
        const session = sessionAfter('abort', folder);
        folder.write(SESSION, { ...session, aborted_at: now, ...why });
        return { state: session.state, abortedAt: now, turnCount: session.transcript.length };
      },
      signal,
    );
  },
});
