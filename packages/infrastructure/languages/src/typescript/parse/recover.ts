import type { Attempt } from './attempt.ts';
import { outlineOf, type Region } from './outline.ts';
import { isAtEnd, repairsFor } from './repairs.ts';

/*
 * On most syntax errors oxc gives an empty program. The rest of the file is read by blanking the
 * smallest region around each error that lets the parser get past it. Offsets and lines are kept.
 */

type Parse = (text: string) => Attempt;

/** A judgment: enough for a dozen separate errors, at a few milliseconds each in a large file. */
const MAX_ATTEMPTS = 64;
const MAX_CLOSERS = 16;

/** Gives a failed attempt only when nothing can be read. */
export function recover(failed: Attempt, parse: Parse): Attempt {
  let attempts = 0;
  const counted: Parse = (text) => {
    attempts++;
    return parse(text);
  };
  const merged = withoutConflicts(failed.text);
  let current = merged === failed.text ? failed : parse(merged);
  while (!isRead(current)) {
    const next = getPast(current, counted, () => attempts >= MAX_ATTEMPTS);
    if (!next) return readUpToError(current, parse);
    current = next;
  }
  return current;
}

function getPast(failed: Attempt, parse: Parse, isSpent: () => boolean): Attempt | undefined {
  const lines = outlineOf(failed.text);
  const read: Parse = isAtEnd(failed) ? (text) => closeBrackets(parse(text), parse) : parse;
  let doubtful: Attempt | undefined;
  for (const choices of repairsFor(failed, lines)) {
    if (isSpent()) return undefined;
    const best = bestOf(choices, failed, read);
    if (!best) continue;
    // An error on the very next line is likely to be the same one.
    const nextLine = lines.find((line) => line.start >= best.passed);
    if (best.result.stoppedAt > (nextLine?.end ?? failed.text.length)) return best.result;
    doubtful ??= best.result;
  }
  return doubtful;
}

interface Repair {
  readonly result: Attempt;
  /** The end of what is blanked, or the error if that comes later. */
  readonly passed: number;
}

/** The first choice that lets the parser finish, or else the one that takes it furthest. */
function bestOf(choices: readonly Region[], failed: Attempt, parse: Parse): Repair | undefined {
  let best: Repair | undefined;
  for (const region of choices) {
    const result = parse(blank(failed.text, region));
    const passed = Math.max(region.end, failed.stoppedAt);
    if (result.stoppedAt > Math.max(passed, best?.result.stoppedAt ?? 0)) best = { result, passed };
    if (isRead(result)) break;
  }
  return best;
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
