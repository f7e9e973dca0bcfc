import type { Attempt } from './attempt.ts';
import type { Block, Line, Region } from './outline.ts';

/** How many of the nearest lines with an unmatched bracket, or backtick, are worth an attempt. */
const NEAREST = 3;

const NOTHING: Region = { start: 0, end: 0 };

export function isAtEnd({ text, stoppedAt }: Attempt): boolean {
  return stoppedAt >= text.trimEnd().length;
}

/** Groups of regions whose blanking may remove an error, the smallest first. */
export function* repairsFor(failed: Attempt, lines: readonly Line[]): Generator<Region[]> {
  const before = lines.filter((line) => line.start <= failed.stoppedAt);
  const line = before.at(-1);
  if (!line) return;

  // The parser notices a missing or extra bracket late, and often only at the end of the text.
  const unmatched = before
    .filter(({ start, block }) => start === block.start && block.isUnmatched)
    .map(({ block }) => block)
    .filter((block) => block.end < line.end || (block.end === line.end && !isAtEnd(failed)))
    .slice(-NEAREST)
    .reverse();
  // At the end of a text that is cut short, closing its brackets may be enough.
  if (isAtEnd(failed)) yield [...unmatched.splice(0), NOTHING];

  // A line that is left unfinished shows as an error on the next, and an open template anywhere.
  const near = before.slice(-2).filter(isBalanced);
  const templates = before.filter((one) => hasOddBackticks(failed.text, one)).slice(-NEAREST);
  yield [...near, ...unmatched, ...templates.reverse()];

  const suspected = failed.suspects.flatMap(
    (at) => before.findLast((one) => one.start <= at) ?? [],
  );
  for (let block: Block | undefined = line.block; block; block = block.parent) {
    const [first, last] = [block.children[0], block.children.at(-1)];
    const { start, parent } = block;
    // Something earlier in the same body may have been left open.
    const siblings = suspected.filter((one) => one.block.parent === parent && one.start < start);
    if (siblings.length > 0) yield siblings.map((one) => one.block);
    if (first && last) yield [{ start: first.start, end: last.end }];
    yield [block];
    const previous = before.findLast((one) => one.block.parent === parent && one.start < start);
    if (previous) yield [previous.block, { start: previous.block.start, end: block.end }];
  }
}

/** Blanking a line that opens or closes a block would only move the error to the other end. */
function isBalanced({ start, end, block }: Line): boolean {
  return start === block.start && end === block.end;
}

function hasOddBackticks(text: string, { start, end }: Line): boolean {
  return text.slice(start, end).split('`').length % 2 === 0;
}
