import type { ResultOf } from '@codegenie/sdk';
import { counted, kindNameOf } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import { labelOf, listing, placeOf, sentenceOf } from './listing.ts';

/** A judgment: this is a list to work through. */
const LIST_LENGTH = 30;

export function renderUnused(
  { files, symbols, dependencies }: ResultOf<'graphUnused'>,
  page: Page,
): string[] {
  const found = sentenceOf([
    files.length > 0 && counted(files.length, 'file'),
    symbols.length > 0 && counted(symbols.length, 'symbol'),
    dependencies.length > 0 && counted(dependencies.length, 'dependency', 'dependencies'),
  ]);
  if (!found) return [page.bold('Nothing is found to be unused')];
  const lists = {
    Files: files.map(({ path, lines }) => [path, counted(lines, 'line')]),
    Symbols: symbols.map((symbol) => [
      placeOf(symbol),
      kindNameOf(symbol),
      labelOf(symbol),
      symbol.exportedAt.length > 0
        ? `exported at ${symbol.exportedAt.map(placeOf).join(', ')}`
        : '',
    ]),
    Dependencies: dependencies.map(({ name, manifest }) => [manifest, name, '']),
  };
  return spaced([
    [
      page.bold(`Unused: ${found}`),
      page.dim('Some may use each other, so delete them together, and then build and test.'),
    ],
    ...Object.entries(lists).map(([heading, rows]) => listing(heading, rows, page, LIST_LENGTH)),
  ]);
}
