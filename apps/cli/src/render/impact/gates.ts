import type { ResultOf } from '@codegenie/sdk';
import { counted, groupBy, titleOf } from '@codegenie/sdk/text';
import { listing, placeOf, sentenceOf } from '../graph/listing.ts';
import { type Page, spaced } from '../page.ts';

type Gates = ResultOf<'gates'>;

const NOUNS = { critical: 'critical flag', warning: 'warning', info: 'note' } as const;

export function renderGates(result: Gates, page: Page): string[] {
  const { input, changedFiles, sarif } = result;
  if (sarif) return [JSON.stringify(sarif, null, 2)];
  const title = page.bold(titleOf(input, String));
  if (changedFiles.length === 0) return [`${title}: no file has changed.`];
  return [title, ...verdictOf(result, page)];
}

/** Whether the gates passed, and their flags. */
export function verdictOf(result: Gates, page: Page): string[] {
  const { passed, changedFiles, flags, gatesOff, limits } = result;
  const counts = Array.from(
    groupBy(flags, ({ severity }) => severity),
    ([severity, { length }]) => counted(length, NOUNS[severity]),
  );
  const groups = groupBy(flags, ({ severity, gate }) => `${severity}: ${gate}`);
  return spaced([
    [
      `${passed ? page.bold('Passed') : page.warn('Failed')}, with ${sentenceOf(counts) || 'no flag'} in ${counted(changedFiles.length, 'changed file')}`,
    ],
    ...Array.from(groups, ([heading, own]) =>
      listing(
        heading,
        own.map((flag) => [placeOf(flag), flag.message, '']),
        page,
      ),
    ),
    [...limits, ...(gatesOff.length > 0 ? [`Turned off: ${gatesOff.join(', ')}`] : [])].map(
      page.dim,
    ),
  ]);
}
