import { code, prose, sections } from '@codegenie/formats/markdown-text';
import { shownTime } from '../pull-requests/time.ts';
import { type Entry, labelOf, type RunResult } from './result.ts';

/** A judgment: with five commands, the dashboard still fits a screen. */
const EXCERPT_LINES = 4;

/** `summary.md`. Whatever comes from GitHub passes through `code` or `prose`, and so stays text. */
export function summaryOf(result: RunResult): string {
  const rest = result.pullRequests.filter(({ needsAttention }) => !needsAttention);
  return blocks([
    `# ${titleOf(result)}`,
    headOf(result),
    result.markdown?.trim(),
    sections({
      'Needs attention': attentionOf(result).join('\n'),
      'Skipped repositories': skippedOf(result).join('\n'),
      'Pull requests': rest.map(lineOf).join('\n'),
    }),
  ]);
}

/** A command's part of `dashboard.md`. */
export function excerptOf(result: RunResult): string {
  const acted = result.pullRequests.filter(
    ({ outcome, needsAttention }) => !needsAttention && !['reported', 'skipped'].includes(outcome),
  );
  const lines = [...attentionOf(result), ...acted.map(lineOf), ...skippedOf(result)];
  const more = lines.length - EXCERPT_LINES;
  const show = code(`codegenie fleet show ${result.command}`);
  const rest = more > 0 ? [`- ${more} more: ${show}`] : [];
  return blocks([
    `## ${titleOf(result)}`,
    headOf(result),
    result.markdown && `To read it: ${show}`,
    [...lines.slice(0, EXCERPT_LINES), ...rest].join('\n'),
  ]);
}

function titleOf({ command, applied, startedAt, exitCode }: RunResult): string {
  return `${command}${applied ? ' --apply' : ''}, ${shownTime(startedAt)}, exit ${exitCode}`;
}

function headOf({ headline, error, overrides }: RunResult): string {
  return [
    headline,
    ...(error ? [prose(error)] : []),
    ...(overrides.length > 0 ? [`Checks skipped: ${overrides.map(code).join(', ')}.`] : []),
  ].join(' ');
}

function attentionOf({ pullRequests, failedMerges }: RunResult): string[] {
  return [
    ...failedMerges.map((merge) => `- ${nameOf(merge)}: merged, ${prose(merge.reason)}`),
    ...pullRequests.filter(({ needsAttention }) => needsAttention).map(lineOf),
  ];
}

function skippedOf({ repositories }: RunResult): string[] {
  return repositories.flatMap(({ repo, skipped }) =>
    skipped ? `- ${code(repo)}: ${prose(skipped.reason)} (${code(skipped.check)})` : [],
  );
}

function lineOf(entry: Entry): string {
  const { reason, check, risk } = entry;
  const parts = [labelOf(entry), risk && `${risk} risk`, reason && prose(reason)];
  return `- ${nameOf(entry)}: ${parts.filter(Boolean).join(', ')}${check ? ` (${code(check)})` : ''}`;
}

function nameOf({ repo, number, title }: Pick<Entry, 'repo' | 'number' | 'title'>): string {
  return `${code(`${repo}#${number}`)} ${code(title)}`;
}

function blocks(parts: readonly (string | undefined)[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
