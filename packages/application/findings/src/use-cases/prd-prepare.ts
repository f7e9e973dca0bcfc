import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import { type CurrentGraph, withGraph } from '@codegenie/indexer';
import * as z from 'zod';
import type { PrdPorts } from '../ports.ts';
import { groundingOf, groundingSchema } from '../prd/grounding.ts';
import { redacted } from '../redacted.ts';
import type { FindingFolder } from '../stored/finding-folder.ts';
import { PRD_INPUT, REFINED, SESSION, VERIFIED } from '../stored/formats.ts';
import { Runs } from '../stored/runs.ts';
import { inSnakeCase } from '../stored/snake-case.ts';
import { isIntact } from '../verification.ts';
import { findingIdField, idsSchema, placeFields } from './fields.ts';

export const prdPrepare = defineUseCase({
  command: 'prd prepare',
  summary: 'gather the code that a verified finding concerns, for whoever writes its plan',
  input: z.strictObject({ findingId: findingIdField(), ...placeFields() }),
  positional: ['findingId'],
  output: z.lazy(() =>
    idsSchema().extend({ artifactPath: z.string(), ...groundingSchema().shape }),
  ),
  async run(given, ports: PrdPorts, signal) {
    const runs = new Runs(given.outputDir, ports);
    const found = runs.find(given, 'stage_2_not_verified');
    const { goal, record } = verifiedFinding(found, ports);
    const { grounding, graphStats } = await withGraph(ports, signal, async (current) => ({
      grounding: redacted(await groundingOf(goal, current, ports), ports.sanitizer),
      graphStats: statsOf(current),
    }));
    return runs.change(
      found.ids,
      (folder, now) => {
        const facts = inSnakeCase({ ...grounding, graphStats, preparedAt: now });
        return {
          artifactPath: folder.write(PRD_INPUT, { ...record, ...facts }).path,
          ...grounding,
        };
      },
      signal,
    );
  },
});

/** The words to rank code by, and what the PRD's writer is told of the finding. */
function verifiedFinding(folder: FindingFolder, ports: PrdPorts): { goal: string; record: object } {
  const { findingId } = folder.ids;
  const [session, sealed] = [folder.read(SESSION), folder.read(VERIFIED)];
  if (session?.state !== 'finalized' || !sealed?.verified) {
    const message = `"${findingId}" is not verified. Start, clarify and finalize its verification first.`;
    throw new CodegenieError('stage_2_not_verified', message);
  }
  if (!isIntact(folder, ports.hasher)) {
    const message = `The transcript in ${folder.pathOf(SESSION.file)} has changed since it was finalized. Restore it, or verify the finding in a new run.`;
    throw new CodegenieError('stage_2_not_verified', message);
  }
  const refined = folder.read(REFINED);
  if (!refined) {
    const message = `${folder.pathOf(REFINED.file)} is missing. Restore it, or extract the finding into a new run.`;
    throw new CodegenieError('stage_1_refined_missing', message);
  }
  const { id, title, description, relevance_category, source_url } = refined.finding;
  const { refined_prompt, refinement } = refined;
  const answers = session.transcript.filter(({ kind }) => kind === 'user_answer');
  const notes = [...refinement.added_context, ...answers].map(({ content }) => content);
  return {
    goal: [title, description ?? '', refined_prompt.text, ...notes].join('\n\n'),
    record: {
      finding: { id, title, description, relevance_category, source_url },
      refined_prompt,
      added_context: refinement.added_context,
      transcript: session.transcript,
      verified_kind: sealed.verified_kind,
      transcript_digest: sealed.transcript_digest,
    },
  };
}

function statsOf({ health, tree }: CurrentGraph): object {
  const { version, files, languages } = health();
  return { commit: tree.commit, version, files, languages };
}
