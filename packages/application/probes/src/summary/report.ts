import { bullets, codeSpan, sections } from '@codegenie/formats/markdown-text';
import type { RepoContext } from '@codegenie/gather';
import { fitRow, type Row } from './row.ts';
import { summarize } from './summary.ts';

/** A page wraps its lines, so it can hold more of each row than a terminal. */
const ROW_WIDTH = 240;

/** The summary as Markdown, in which nothing from the repository is markup. */
export function renderReport(context: RepoContext): string {
  const { title, subtitle, about, facts, commands, warnings, footer } = summarize(context);
  const factLine = (row: Row): string => `**${row.label}:** ${asText(fitRow(row, ROW_WIDTH))}`;
  const commandLine = (row: Row): string =>
    `**${row.label}:** ${fitRow(row, ROW_WIDTH, { decorate: (text) => codeSpan(oneLine(text)) })}`;

  const blocks = [
    `# ${asText(title)}`,
    subtitle,
    about && asText(about),
    sections({
      Facts: bullets(facts.map(factLine)),
      Commands: bullets(commands.map(commandLine)),
      Warnings: bullets(warnings.map(asText)),
    }),
    footer,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function asText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>&~$#]/g, '\\$&')
    .replace(/^(\d*)([-+=.)])(?= |$)/, '$1\\$2');
}

function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}
