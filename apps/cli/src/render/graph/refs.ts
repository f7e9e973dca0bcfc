import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import { evidenceOf, listing, placeOf, sentenceOf, titleOf } from './listing.ts';

type References = ResultOf<'graphRefs'>;
type Match = References['refs' | 'unresolved' | 'textMatches'][number];

/** A judgment: this is the answer itself, so it may fill a screen. */
const REFS = 30;

export function renderRefs(
  { node, family, refs, unresolved, textMatches }: References,
  page: Page,
): string[] {
  const files = new Set(refs.map(({ path }) => path)).size;
  const headline = sentenceOf([
    `${counted(refs.length, 'place')} in ${counted(files, 'file')}`,
    `${counted(unresolved.length, 'unresolved use')} of that name`,
    counted(textMatches.length, 'text match', 'text matches'),
  ]);
  const related =
    family.length > 0
      ? `, with ${counted(family.length, 'member')} that must keep the same name`
      : '';
  return spaced([
    [titleOf(node, page), headline],
    matches(`To rename${related}`, refs, page, REFS),
    matches('Unresolved uses of that name, which may be of something else', unresolved, page),
    matches('In docs, comments and strings', textMatches, page),
  ]);
}

function matches(heading: string, found: readonly Match[], page: Page, limit?: number): string[] {
  const rows = found.map((match) => {
    const mark = 'evidence' in match && evidenceOf(match);
    return [placeOf(match), mark ? `${match.kind} (${mark})` : match.kind, match.text];
  });
  return listing(heading, rows, page, limit);
}
