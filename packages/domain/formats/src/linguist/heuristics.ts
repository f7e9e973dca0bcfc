import type { Condition, Heuristic } from './data.ts';

/*
 * Many of Linguist's patterns backtrack, and JavaScript cannot time one out as Ruby does. They see
 * only an excerpt with few and short lines and short gaps, which bounds the work for any content.
 */
const MAX_LINES = 400;
const MAX_LINE_LENGTH = 200;

const compiled = new Map<string, RegExp>();

/** The first of the rules that the start of a file satisfies. */
export function firstSatisfied(rules: readonly Heuristic[], head: string): Heuristic | undefined {
  const excerpt = excerptOf(head);
  const holds = ({ patterns, negated = false }: Condition): boolean =>
    patterns.some((pattern) => compile(pattern).test(excerpt)) !== negated;
  return rules.find(({ conditions }) => conditions.every(holds));
}

function excerptOf(head: string): string {
  return head
    .replace(/\s{9,}/g, shortGap)
    .split(/\r\n?|\n/, MAX_LINES)
    .map((line) => line.slice(0, MAX_LINE_LENGTH))
    .join('\n');
}

/** Keeps a line break, and enough indentation for the columns of fixed-form Fortran. */
function shortGap(gap: string): string {
  const start = gap.lastIndexOf('\n') + 1;
  return (start > 0 ? '\n' : '') + gap.slice(start, start + 8);
}

function compile(literal: string): RegExp {
  let pattern = compiled.get(literal);
  if (!pattern) {
    const end = literal.lastIndexOf('/');
    pattern = new RegExp(literal.slice(1, end), literal.slice(end + 1));
    compiled.set(literal, pattern);
  }
  return pattern;
}
