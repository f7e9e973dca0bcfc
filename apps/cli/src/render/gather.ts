import type { RepoContext } from '@codegenie/sdk';
import { fitRow, type Row, summarize } from '@codegenie/sdk/text';
import { EXIT } from '../exit-codes.ts';
import { clip, type Page, spaced } from './page.ts';

const LABEL_WIDTH = 14;

export function renderGather(context: RepoContext, page: Page): string[] {
  const { title, subtitle, about, facts, commands, warnings, footer } = summarize(context);
  const lineOf = (row: Row, separator: string): string =>
    page.dim(row.label.padEnd(LABEL_WIDTH)) +
    page.plain(fitRow(row, page.width - LABEL_WIDTH, { separator }));

  const heading = `${page.bold(title)}  ${page.dim(subtitle)}`;
  const blocks = [
    about ? [heading, page.plain(clip(about, page.width))] : [heading],
    facts.map((row) => lineOf(row, ', ')),
    commands.map((row) => lineOf(row, '  ·  ')),
    warnings.map((warning) => page.warn(`Warning: ${warning}`)),
    [page.dim(footer)],
  ];
  return spaced(blocks);
}

export function gatherExitCode({ probes }: RepoContext): number {
  const hasSecret = Object.values(probes).some(({ failed }) => failed === 'secret_field');
  return hasSecret ? EXIT.secretField : EXIT.ok;
}
