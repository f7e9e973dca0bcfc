import type { Codegenie } from '@codegenie/sdk';
import { fieldsOf, inSnakeCase } from '@codegenie/sdk/serving';
import * as z from 'zod';
import { type Call, defineTool, type Tool } from '../tool.ts';
import { idsOf, idsSchema } from './finding-ids.ts';

interface Step<Input extends z.ZodObject>
  extends Pick<Tool<Input>, 'name' | 'description' | 'input'> {
  readonly stage: number;
  take(input: z.output<Input>, repo: Codegenie, call: Call): Promise<object>;
}

/** The step itself checks the fields, so that it can name the one that is wrong. */
const objectOf = (fields: string) => z.record(z.string(), z.unknown()).describe(fields);

const BAD_REQUESTS = ['invalid_input', 'not_found', 'unreadable_file'];

/** The tools that record a finding and verify it. */
export async function findingTools(): Promise<Tool[]> {
  const { kind, content } = await fieldsOf('findingClarify');
  return [
    defineStep({
      name: 'extract_finding',
      description: 'Records a bug or a request. Refine it next.',
      stage: 1,
      input: z.strictObject({
        finding: z.union([
          objectOf(
            'id, title, relevance_category; optionally description, source_url, relevance_score, raw_data',
          ),
          z.string().endsWith('.json').describe('a file with that object'),
        ]),
        output_dir: idsSchema.shape.output_dir,
        run_id: z.string().optional().describe('a new run by default'),
      }),
      take: async ({ finding, output_dir, run_id }, repo, call) =>
        repo.findingExtract(
          {
            finding: typeof finding === 'string' ? await call.resolve(finding) : finding,
            outputDir: await call.resolve(output_dir),
            runId: run_id,
          },
          call.options,
        ),
    }),
    defineStep({
      name: 'refine_finding',
      description: 'States the task that follows from a finding. Verify it next.',
      stage: 1,
      input: idsSchema.extend({
        refined_prompt: objectOf('text, role_hint'),
        refinement: objectOf('added_context (a list of kind and content), orchestrator_version'),
      }),
      take: async ({ refined_prompt, refinement, ...ids }, repo, call) =>
        repo.findingRefine(
          { ...(await idsOf(ids, call)), refinedPrompt: refined_prompt, refinement },
          call.options,
        ),
    }),
    defineStep({
      name: 'start_verification',
      description: 'Starts verifying a finding by questions to the user.',
      stage: 2,
      input: idsSchema,
      take: async (ids, repo, call) => repo.findingStart(await idsOf(ids, call), call.options),
    }),
    defineStep({
      name: 'append_clarification',
      description: "Adds your question, or the user's answer to it, to a verification.",
      stage: 2,
      input: idsSchema.extend({
        kind,
        content,
        meta: objectOf('anything to keep with it').optional(),
      }),
      take: async ({ kind, content, meta, ...ids }, repo, call) =>
        repo.findingClarify({ ...(await idsOf(ids, call)), kind, content, meta }, call.options),
    }),
    defineStep({
      name: 'finalize_verification',
      description:
        'Seals a verification whose questions all have answers. It cannot change afterwards.',
      stage: 2,
      input: idsSchema,
      take: async (ids, repo, call) => repo.findingFinalize(await idsOf(ids, call), call.options),
    }),
    defineStep({
      name: 'abort_verification',
      description: 'Gives up a verification. Its transcript is kept, and it may be started again.',
      stage: 2,
      input: idsSchema.extend({ reason: z.string().optional() }),
      take: async ({ reason, ...ids }, repo, call) =>
        repo.findingAbort({ ...(await idsOf(ids, call)), reason }, call.options),
    }),
  ];
}

function defineStep<Input extends z.ZodObject>({ take, ...rest }: Step<Input>): Tool {
  return defineTool({
    ...rest,
    isReadOnly: false,
    reasonOf: (code) => (BAD_REQUESTS.includes(code) ? 'bad_request' : undefined),
    run: (input, call) =>
      call.inRepository(undefined, async (repo) => ({
        data: inSnakeCase(await take(input, repo, call)),
      })),
  });
}
