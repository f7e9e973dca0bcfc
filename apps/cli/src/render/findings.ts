import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { clip, type Page, spaced, table } from './page.ts';

type Shown = ResultOf<'findingShow'>;
type Input = Readonly<Record<string, unknown>>;
type Step = Pick<Shown, 'runId' | 'findingId'>;

/** The command that goes on from each stage. `%` is the finding. */
const NEXT: Partial<Record<Shown['stage'], string>> = {
  extracted: 'finding refine % "<the task>"',
  refined: 'finding start %',
  open: 'finding clarify % agent_question "<a question>"',
  waiting_for_user: 'finding clarify % user_answer "<the answer>"',
  waiting_for_agent: 'finding finalize %',
  finalized: 'prd prepare %',
  aborted: 'finding start %',
  prepared: 'prd validate <plan.md> --finding-id %',
};

export function nextStep(stage: Shown['stage'], step: Step, page: Page, input: Input): string[] {
  const command = NEXT[stage]?.replace('%', step.findingId);
  const run = input.runId ? ` --run-id ${step.runId}` : '';
  const folder = input.outputDir ? ` --output-dir ${JSON.stringify(input.outputDir)}` : '';
  return command ? [page.dim(`Next: codegenie ${command}${run}${folder}`)] : [];
}

export function renderExtracted(result: Step, page: Page, input: Input): string[] {
  return [
    `Recorded ${page.bold(result.findingId)} in run ${result.runId}.`,
    ...nextStep('extracted', result, page, input),
  ];
}

export function renderRefined(result: Step, page: Page, input: Input): string[] {
  return [`Refined ${page.bold(result.findingId)}.`, ...nextStep('refined', result, page, input)];
}

export function renderState(
  result: Step & Pick<ResultOf<'findingStart'>, 'state'>,
  page: Page,
  input: Input,
): string[] {
  return [
    `The verification of ${page.bold(result.findingId)} is ${inWords(result.state)}.`,
    ...nextStep(result.state, result, page, input),
  ];
}

export function renderFinalized(
  result: ResultOf<'findingFinalize'>,
  page: Page,
  input: Input,
): string[] {
  return [
    `Verified ${page.bold(result.findingId)} in ${counted(result.turnCount, 'turn')}. ${acknowledgement(result.verifiedKind)}`,
    `SHA-256 ${result.transcriptDigest}`,
    ...nextStep('finalized', result, page, input),
  ];
}

export function renderFindings({ findings, total }: ResultOf<'findingList'>, page: Page): string[] {
  if (total === 0) return ['No finding is recorded.'];
  const rows = findings.map(({ findingId, stage, validationStatus, runId, title }) => [
    findingId,
    inWords(stage) + (validationStatus ? ` (${validationStatus})` : ''),
    runId,
    clip(title, 60),
  ]);
  const rest = total - findings.length;
  return [...table(rows), ...(rest > 0 ? [page.dim(`and ${rest} more, which --limit lists`)] : [])];
}

export function renderFinding(result: Shown, page: Page, input: Input): string[] {
  const { title, category, stage, description, sourceUrl, prompt, session, verification } = result;
  const lines = (lead: string, text: string | undefined): string[] =>
    (text?.split(/\r?\n/) ?? []).map((line, at) =>
      page.plain((at ? ' '.repeat(lead.length) : lead) + line),
    );
  const attempts = [...result.abortedSessions, ...(session ? [session] : [])];
  return spaced([
    [`${page.bold(title)}  ${page.dim(`${category}, ${inWords(stage)}`)}`, page.dim(result.folder)],
    [...lines('', description), ...lines('', sourceUrl)],
    [
      ...lines('Task: ', prompt),
      ...result.context.flatMap(({ kind, content }) => lines(`  ${kind}: `, content)),
    ],
    ...attempts.map(({ state, startedAt, abortReason, transcript }) => [
      page.bold(
        `Verification of ${startedAt}, ${inWords(state)}${abortReason ? `: ${abortReason}` : ''}`,
      ),
      ...transcript.flatMap(({ kind, content }) =>
        lines(kind === 'user_answer' ? '  A: ' : '  Q: ', content),
      ),
    ]),
    verification
      ? [
          verification.isIntact
            ? `SHA-256 ${page.plain(verification.transcriptDigest)}. ${acknowledgement(verification)}`
            : page.warn('The transcript has changed since it was finalized.'),
        ]
      : [],
    nextStep(stage, result, page, input),
  ]);
}

function acknowledgement({ userAcknowledged }: { readonly userAcknowledged: boolean }): string {
  return userAcknowledged ? 'A person acknowledged it.' : 'No person has acknowledged it.';
}

function inWords(stage: string): string {
  return stage.replace('_for_', ' for the ');
}
