import type { Attempt } from './attempt.ts';
import { type Block, type Line, outlineOf, type Region } from './outline.ts';

/*
 * On most syntax errors oxc gives an empty program. The rest of the file is read by blanking the
 * smallest region around each error that lets the parser get past it. Offsets and lines are kept.
 */

type Parse = (text: string) => Attempt;

/** A judgment: enough for a dozen separate errors, at a few milliseconds each in a large file. */
const MAX_ATTEMPTS = 64;
const MAX_CLOSERS = 16;
const MAX_UNMATCHED_TRIED = 3;

/** Gives a failed attempt only when nothing can be read. */
export function recover(failed: Attempt, parse: Parse): Attempt {
  let attempts = 0;
  let current = failed;
  const counted: Parse = (text) => (attempts++ < MAX_ATTEMPTS ? parse(text) : current);

  const merged = withoutConflicts(failed.text);
  if (merged !== failed.text) current = parse(merged);
  while (!isRead(current)) {
    const next = getPast(current, counted);
    if (!next) return readUpToError(current, parse);
    current = next;
  }
  return current;
}

function getPast(failed: Attempt, parse: Parse): Attempt | undefined {
  const { text, stoppedAt } = failed;
  const lines = outlineOf(text);
  const index = lines.findLastIndex((line) => line.start <= stoppedAt);
  const isAtEnd = stoppedAt >= text.trimEnd().length;
  const read: Parse = isAtEnd ? (edited) => closeBrackets(parse(edited), parse) : parse;

  for (const choices of repairs(lines, index, isAtEnd)) {
    let best: Attempt | undefined;
    for (const region of choices) {
      const result = read(blank(text, region));
      if (isRead(result)) return result;
      // An error on the very next line is likely to be the same one.
      const passed = Math.max(region.end, stoppedAt);
      const nextLineEnd = lines.find((line) => line.start >= passed)?.end ?? Infinity;
      if (result.stoppedAt > (best?.stoppedAt ?? nextLineEnd)) best = result;
    }
    if (best) return best;
  }
  return undefined;
}

/** Groups of regions to choose between, the smallest first. */
function* repairs(lines: readonly Line[], index: number, isAtEnd: boolean): Generator<Region[]> {
  const line = lines[index];
  if (!line) return;
  // The parser notices a missing or extra bracket late, and often only at the end of the text.
  const unmatched = lines
    .filter(({ start, block }) => start === block.start && block.isUnmatched)
    .map(({ block }) => block)
    .filter((block) => block.end < line.end)
    .slice(-MAX_UNMATCHED_TRIED)
    .reverse();
  // At the end of a text that is cut short, closing its brackets may be enough.
  if (isAtEnd) yield [...unmatched, { start: 0, end: 0 }];

  // A line that is left unfinished shows as an error on the next.
  const near = [lines[index - 1] ?? line, line].filter(isBalanced);
  yield [...near, ...(isAtEnd ? [] : unmatched)];

  for (let block: Block | undefined = line.block; block; block = block.parent) {
    const [first, last] = [block.children[0], block.children.at(-1)];
    if (first && last) yield [{ start: first.start, end: last.end }];
    yield [block];
  }
}

/** Blanking a line that opens or closes a block would only move the error to the other end. */
function isBalanced({ start, end, block }: Line): boolean {
  return start === block.start && end === block.end;
}

function closeBrackets(first: Attempt, parse: Parse): Attempt {
  let result = first;
  for (let count = 0; result.wantedAtEnd && count < MAX_CLOSERS; count++) {
    result = parse(`${result.text}\n${result.wantedAtEnd}`);
  }
  return result;
}

/** The last resort keeps the top-level statements before the error. */
function readUpToError({ text, stoppedAt }: Attempt, parse: Parse): Attempt {
  let block = outlineOf(text).findLast((line) => line.start <= stoppedAt)?.block;
  while (block?.parent) block = block.parent;
  return parse(blank(text, { start: block?.start ?? 0, end: text.length }));
}

/** Keeps our side of each merge conflict. */
function withoutConflicts(text: string): string {
  let side: 'none' | 'ours' | 'other' = 'none';
  return text.replace(/.+/g, (line) => {
    const marker = /^([<|=>])\1{6}(?: |$)/.exec(line)?.[1];
    const isKept = side === 'none' ? marker !== '<' : side === 'ours' && !marker;
    if (marker === '<') side = 'ours';
    else if (marker && side !== 'none') side = marker === '>' ? 'none' : 'other';
    return isKept ? line : spaces(line);
  });
}

function blank(text: string, { start, end }: Region): string {
  return text.slice(0, start) + text.slice(start, end).replace(/.+/g, spaces) + text.slice(end);
}

function spaces(line: string): string {
  return ' '.repeat(line.length);
}

function isRead(attempt: Attempt): boolean {
  return attempt.stoppedAt === Infinity;
}
