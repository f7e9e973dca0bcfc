import { CodegenieError, defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { checked } from '../json.ts';
import type { FindingPorts } from '../ports.ts';
import { redacted } from '../redacted.ts';
import { promptSchema, REFINED, refinementSchema, SESSION } from '../stored/formats.ts';
import { Runs } from '../stored/runs.ts';
import { findingIdField, idsSchema, objectOrText, placeFields } from './fields.ts';

const input = z.strictObject({
  findingId: findingIdField(),
  refinedPrompt: objectOrText('text').describe('the task that follows from the finding'),
  context: z
    .array(z.string())
    .default([])
    .meta({ value: 'text' })
    .describe('notes that whoever does the task should have'),
  refinement: objectOrText('json')
    .optional()
    .describe('an object with added_context and orchestrator_version'),
  ...placeFields(),
});
type Input = z.output<typeof input>;

export const findingRefine = defineUseCase({
  command: 'finding refine',
  summary: 'state the task that follows from a finding',
  input,
  positional: ['findingId', 'refinedPrompt'],
  output: z.lazy(() => idsSchema().extend({ artifactPath: z.string(), bytesWritten: z.int() })),
  async run(given, ports: FindingPorts, signal) {
    const added = redacted(
      { refined_prompt: promptOf(given), refinement: refinementOf(given) },
      ports.sanitizer,
    );
    const runs = new Runs(given.outputDir, ports);
    return runs.change(
      runs.find(given, 'no_extraction').ids,
      (folder, now) => {
        const finding = folder.extracted();
        if (folder.read(SESSION)?.state === 'finalized') {
          const message = `"${given.findingId}" was verified as it stands. To refine it again, extract it into a new run.`;
          throw new CodegenieError('already_finalized', message);
        }
        const { path, bytes } = folder.write(REFINED, { finding, ...added, refined_at: now });
        return { artifactPath: path, bytesWritten: bytes };
      },
      signal,
    );
  },
});

function promptOf({ refinedPrompt }: Input): z.output<typeof promptSchema> {
  const prompt = checked(
    promptSchema,
    typeof refinedPrompt === 'string'
      ? { text: refinedPrompt, role_hint: 'engineer' }
      : refinedPrompt,
    {
      code: 'bad_request',
      subject: 'The refined prompt',
      advice: 'Give a text, or an object with "text" and "role_hint".',
    },
  );
  if (prompt.text.trim()) return prompt;
  throw new CodegenieError('empty_prompt', 'The refined prompt is empty. Say what is to be done.');
}

function refinementOf({ refinement, context }: Input): z.output<typeof refinementSchema> {
  const given = checked(
    refinementSchema,
    refinement ?? { added_context: [], orchestrator_version: 'none' },
    {
      code: 'bad_request',
      subject: 'The refinement',
      advice: 'Give "orchestrator_version", and "added_context" as a list of "kind" and "content".',
    },
  );
  const notes = context.map((content) => ({ kind: 'note', content }));
  return { ...given, added_context: [...given.added_context, ...notes] };
}
