import { nameOf } from '../paths.ts';
import { byProminence } from '../prominence.ts';
import type { Source } from '../source.ts';

const KINDS: readonly (readonly [kind: string, name: RegExp])[] = [
  ['contributing', /^(?:contributing|contribute|hacking|development)$/],
  ['architecture', /^architecture$/],
  ['changelog', /^(?:change-?log|changes|history|news|release-?notes|releases)$/],
  ['license', /^(?:(?:\w+-)?(?:un)?licen[cs]e(?:-[\w.-]+)?|copying(?:\.lesser)?)$/],
  ['security', /^security$/],
  ['code-of-conduct', /^(?:code-of-)?conduct$/],
];

const TEXT_EXTENSION = /\.(?:md|markdown|mdx|rst|adoc|txt)$/;
const OTHER_EXTENSION = /\.(?!lesser$)[a-z]+$/;

/** The folders in which GitHub looks for them. */
export const guideFiles: readonly string[] = [
  '{,.github/,docs/,doc/}*.{md,markdown,mdx,rst,adoc,txt}',
  '[A-Z]*',
  'licen[cs]e',
];

export interface Guide {
  readonly kind: string;
  readonly source: string;
}

/** The most prominent file of each kind, and every licence at the root. */
export function findGuides(source: Source): Guide[] {
  const paths = byProminence(source.matching(guideFiles)).sort(
    (a, b) => Number(a.startsWith('doc')) - Number(b.startsWith('doc')),
  );
  return KINDS.flatMap(([kind, name]) =>
    paths
      .filter((path) => name.test(stemOf(path)))
      .filter((path, index) => index === 0 || (kind === 'license' && !path.includes('/')))
      .map((path) => ({ kind, source: path })),
  );
}

/** Empty for a file that is not text, such as `LICENSE-header.js`. */
function stemOf(path: string): string {
  const stem = nameOf(path).toLowerCase().replace(TEXT_EXTENSION, '').replaceAll('_', '-');
  return OTHER_EXTENSION.test(stem) ? '' : stem;
}
