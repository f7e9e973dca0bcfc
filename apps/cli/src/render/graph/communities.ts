import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { clip, type Page, spaced } from '../page.ts';
import { capped, listing, shortId } from './listing.ts';

type Communities = ResultOf<'graphCommunities'>;

/* Judgments. */
const COMMUNITIES = 15;
const NAMED = 3;

export function renderCommunities(
  { communities, modularity, loose }: Communities,
  page: Page,
): string[] {
  if (communities.length === 0) {
    return [page.bold('No communities'), page.dim('No file of product code uses another.')];
  }
  const names = new Map(communities.map(({ id, name }) => [id, name]));
  const placed = communities.reduce((sum, { files }) => sum + files.length, 0);
  const { shown, rest } = capped(communities, page, COMMUNITIES);
  const row = (label: string, items: readonly string[], limit = NAMED): string[] => {
    const lines = page.isLong ? items : [clip(items.slice(0, limit).join('  '), page.width - 12)];
    return lines
      .filter(Boolean)
      .map((line, at) => `  ${page.dim((at ? '' : label).padEnd(7))}  ${page.plain(line)}`);
  };
  return spaced([
    [
      page.bold(
        `${counted(communities.length, 'community', 'communities')} of ${counted(placed, 'file')}, with modularity ${modularity.toFixed(2)}`,
      ),
    ],
    ...shown.map(({ name, files, tests, cohesion, centralSymbols, uses }) => [
      `${page.bold(name)}  ${page.dim(
        `${counted(files.length, 'file')}, ${counted(tests.length, 'test file')}, cohesion ${cohesion.toFixed(2)}`,
      )}`,
      ...row('Files', files),
      ...row('Symbols', centralSymbols.map(shortId), centralSymbols.length),
      ...row(
        'Uses',
        uses.map(({ id }) => `[${names.get(id)}]`),
      ),
      ...(page.isLong ? row('Tests', tests) : []),
    ]),
    rest,
    listing(
      `${counted(loose.length, 'file')} with no tie to the others`,
      loose.map((path) => [path, '']),
      page,
      NAMED,
    ),
  ]);
}
