import { CodegenieError, defineUseCase, isDefined } from '@codegenie/contracts';
import * as z from 'zod';
import { type Complaint, checked, jsonOf } from '../json.ts';
import type { FindingPorts } from '../ports.ts';
import { redacted } from '../redacted.ts';
import type { FindingFolder } from '../stored/finding-folder.ts';
import { EXTRACTED, findingSchema, REFINED, SESSION, SOURCE_FILE } from '../stored/formats.ts';
import { idFromTitle, newRunId, safeId } from '../stored/ids.ts';
import { Runs } from '../stored/runs.ts';
import { idsSchema, objectOrText, placeFields } from './fields.ts';

const COMPLAINT: Complaint = {
  code: 'bad_request',
  subject: 'The finding',
  advice: 'Give one JSON object with "id", "title" and "relevance_category".',
};

const text = () => z.string().meta({ value: 'text' }).optional();
const input = z.strictObject({
  finding: objectOrText('file')
    .optional()
    .describe('a JSON file with id, title and relevance_category; - is standard input'),
  title: text().describe('in place of a file: what was found'),
  description: text().describe('with --title: the details'),
  id: z
    .string()
    .meta({ value: 'id' })
    .optional()
    .describe('with --title: by default from its words'),
  category: z.string().optional().describe('with --title: such as bug; general by default'),
  ...placeFields('the run to add it to; a new one by default'),
});

export const findingExtract = defineUseCase({
  command: 'finding extract',
  summary: 'record a finding, such as a bug or a request',
  input,
  positional: ['finding'],
  output: z.lazy(() => idsSchema().extend({ artifactPath: z.string(), bytesWritten: z.int() })),
  async run(given, ports: FindingPorts, signal) {
    const source = await sourceOf(given, ports);
    const findingId = safeId(checked(findingSchema, source, COMPLAINT).id, 'finding');
    const runId = safeId(given.runId ?? newRunId(ports.hasher), 'run');
    const kept = { ...redacted(source as object, ports.sanitizer), id: findingId };
    const sourceText = `${JSON.stringify(kept, null, 2)}\n`;
    const finding = checked(findingSchema, kept, COMPLAINT);
    finding.title = finding.title.trim();

    return new Runs(given.outputDir, ports).change(
      { runId, findingId },
      (folder, now) => {
        if (folder.text(SOURCE_FILE) !== sourceText) refuseIfVerifying(folder);
        folder.writeText(SOURCE_FILE, sourceText);
        const { path, bytes } = folder.write(EXTRACTED, { ...finding, extracted_at: now });
        const refined = folder.read(REFINED);
        if (refined) folder.write(REFINED, { ...refined, finding });
        return { artifactPath: path, bytesWritten: bytes };
      },
      signal,
    );
  },
});

async function sourceOf(
  { finding, title, description, id, category }: z.output<typeof input>,
  ports: FindingPorts,
): Promise<unknown> {
  if (finding === undefined && title !== undefined) {
    const relevance_category = category ?? 'general';
    return { id: id ?? idFromTitle(title, ports.hasher), title, relevance_category, description };
  }
  if (finding === undefined || [title, description, id, category].some(isDefined))
    throw new CodegenieError('bad_request', 'Give either a finding as JSON, or its --title.');
  if (typeof finding !== 'string') return finding;
  return jsonOf(await ports.readNamedFile(finding), { ...COMPLAINT, subject: finding });
}

/** A transcript is about one finding, which must not change beneath it. */
function refuseIfVerifying(folder: FindingFolder): void {
  const state = folder.read(SESSION)?.state ?? 'aborted';
  if (state === 'aborted') return;
  throw new CodegenieError(
    state === 'finalized' ? 'already_finalized' : 'illegal_transition',
    `This run has another finding "${folder.ids.findingId}", whose verification is ${state}. Use a new run or another id.`,
  );
}
