import type { RepoContext } from '@codegenie/gather';
import { fitRow, type Row } from './row.ts';
import { summarize } from './summary.ts';

/** A page wraps its lines, so it can hold more of each row than a terminal. */
const ROW_WIDTH = 240;

/** The summary as Markdown, in which nothing from the repository is markup. */
export function renderReport(context: RepoContext): string {
  const { title, subtitle, about, facts, commands, warnings, footer } = summarize(context);
  const factLine = (row: Row): string => `- **${row.label}:** ${asText(fitRow(row, ROW_WIDTH))}`;
  const commandLine = (row: Row): string =>
    `- **${row.label}:** ${fitRow(row, ROW_WIDTH, { decorate: asCode })}`;

  const blocks = [
    `# ${asText(title)}`,
    subtitle,
    about && asText(about),
    ...section('Facts', facts.map(factLine)),
    ...section('Commands', commands.map(commandLine)),
    ...section(
      'Warnings',
      warnings.map((warning) => `- ${asText(warning)}`),
    ),
    footer,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
}

function asText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&~$#]/g, '\\$&')
    .replace(/^(\d*)([-+=.)])(?= |$)/, '$1\\$2');
}

function asCode(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, pad] = ['`'.repeat(longestRun + 1), longestRun > 0 ? ' ' : ''];
  return fence + pad + oneLine(text) + pad + fence;
}

function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}
