import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import { oneLine } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import type { FindingPorts } from '../ports.ts';
import type { FindingFolder } from '../stored/finding-folder.ts';
import { REFINED, SESSION, STATES, VERIFIED } from '../stored/formats.ts';
import { Runs } from '../stored/runs.ts';
import { digestOf, sessionAfter } from '../verification.ts';
import { findingIdField, idsSchema, placeFields, verifiedKindSchema } from './fields.ts';

export const findingFinalize = defineUseCase({
  command: 'finding finalize',
  summary: 'end the verification of a finding, and seal its transcript',
  input: z.strictObject({
    findingId: findingIdField(),
    acknowledge: z
      .boolean()
      .default(false)
      .describe('ask the person at the terminal to confirm the transcript'),
    ...placeFields(),
  }),
  positional: ['findingId'],
  output: z.lazy(() =>
    idsSchema().extend({
      state: z.enum(STATES),
      verified: z.boolean(),
      verifiedKind: verifiedKindSchema(),
      verifiedPath: z.string(),
      transcriptDigest: z.string().describe("SHA-256 of the transcript's compact JSON, in hex."),
      turnCount: z.int(),
    }),
  ),
  async run({ acknowledge, ...given }, ports: FindingPorts, signal) {
    const runs = new Runs(given.outputDir, ports);
    const found = runs.find(given, 'no_session');
    // The lock is not held while a person reads.
    const confirmed = acknowledge ? await confirmedText(found, ports) : undefined;
    return runs.change(
      found.ids,
      (folder, now) => {
        const text = textToConfirm(folder);
        if (acknowledge && text !== confirmed) {
          const message = 'The finding or its transcript changed meanwhile. Finalize it again.';
          throw new CodegenieError('illegal_transition', message);
        }
        const session = sessionAfter('finalize', folder);
        const digest = digestOf(session.transcript, ports.hasher);
        const turnCount = session.transcript.length;
        folder.write(SESSION, { ...session, finalized_at: now });
        const { path } = folder.write(VERIFIED, {
          verified: true,
          verified_kind: { schema_ok: true, completeness_ok: true, user_acknowledged: acknowledge },
          transcript_digest: digest,
          digest_algorithm: 'sha256',
          turn_count: turnCount,
          finalized_at: now,
        });
        return {
          state: session.state,
          verified: true,
          verifiedKind: { schemaOk: true, completenessOk: true, userAcknowledged: acknowledge },
          verifiedPath: path,
          transcriptDigest: digest,
          turnCount,
        };
      },
      signal,
    );
  },
});

/** All that a person vouches for. Fails if the finding cannot be finalized. */
function textToConfirm(folder: FindingFolder): string {
  const { transcript } = sessionAfter('finalize', folder);
  const refined = folder.read(REFINED);
  if (!refined) {
    const message = `"${folder.ids.findingId}" has no refined prompt. Refine it, and finalize again.`;
    throw new CodegenieError('schema_not_ok', message);
  }
  const lines = [
    folder.extracted().title,
    `Task: ${refined.refined_prompt.text}`,
    ...transcript.map(({ kind, content }) => `${kind === 'user_answer' ? 'A' : 'Q'}: ${content}`),
  ];
  return lines.map(oneLine).join('\n');
}

async function confirmedText(folder: FindingFolder, { confirm }: FindingPorts): Promise<string> {
  const text = textToConfirm(folder);
  if (!confirm) {
    throw new CodegenieError(
      'not_acknowledged',
      'Only a person can acknowledge, and there is none to ask. Run this at a terminal, or finalize without --acknowledge.',
    );
  }
  if (await confirm(`${text}\nIs this the task, and are these your answers?`)) return text;
  throw new CodegenieError(
    'not_acknowledged',
    'It was not confirmed, and is not finalized. Clarify it further, or abort it.',
  );
}
