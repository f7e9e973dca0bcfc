import { literalPattern } from '@codegenie/contracts';
import type { Case } from '../suite.ts';

/** What a template, or `each` from its table, fills in. */
const FILLED = /\$\{[^}]*\}|%[psdifjoOc#$%]|\$[\w.#]+/;

/**
 * A regular expression for the end of these cases' names. Runners differ in how they join a suite's
 * title to a test's, so it has only the test's. Undefined if none is written out in the file's text.
 */
export function titlePattern(cases: readonly Case[], text: string): string | undefined {
  const plain = text.replace(/\\(?=['"`\\])/g, '');
  const isWritten = (title: string): boolean =>
    ["'", '"', '`'].some((quote) => plain.includes(quote + title + quote));
  const patterns = cases
    .filter(({ name }) => isWritten(name) && /\S/.test(name.split(FILLED).join('')))
    .map(({ name }) => name.split(FILLED).map(literalPattern).join('.*'));
  // The parentheses also keep a leading dash or slash from meaning anything.
  return patterns.length > 0 ? `(${[...new Set(patterns)].join('|')})$` : undefined;
}
