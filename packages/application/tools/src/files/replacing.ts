import { CodegenieError } from '@codegenie/contracts';
import { shown } from './target.ts';
import { cutLine, endingOf, linesOf, numbered, withEnding } from './text.ts';

export interface Edit {
  readonly old: string;
  readonly new: string;
  readonly all?: boolean | null | undefined;
}

/* Judgments. */
const MIN_LIKENESS = 0.4;
const MAX_SHOWN_LINES = 40;
const MAX_LINE_LENGTH = 400;

/** The text after each edit in turn. Endings are ignored in matching, and new lines get those around them. */
export function edited(text: string, edits: readonly Edit[]): string {
  return edits.reduce((current, edit, at) => {
    const fail = (problem: string): CodegenieError =>
      new CodegenieError(
        'invalid_input',
        `Nothing was changed. Edit ${at + 1} of ${edits.length}: ${problem}`,
      );
    const plain = withEnding(current, '\n');
    const old = withEnding(edit.old, '\n');
    const starts = startsOf(old, plain, edit.all ? old.length : 1);
    if (starts.length === 0) throw fail(`"old" is not in the file. ${nearest(old, plain)}`);
    if (starts.length > 1 && !edit.all) {
      const lines = starts.slice(0, 10).map((start) => plain.slice(0, start).split('\n').length);
      throw fail(
        `"old" fits ${starts.length} places, at lines ${lines.join(', ')}. Quote more, or set "all".`,
      );
    }
    return replaced(current, starts, old.length, edit.new);
  }, text);
}

function startsOf(part: string, text: string, step: number): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + step)) starts.push(at);
  return starts;
}

/** `starts` and `length` count a CRLF as one character. */
function replaced(text: string, starts: readonly number[], length: number, part: string): string {
  let [offset, counted] = [0, 0];
  const offsetOf = (position: number): number => {
    for (; counted < position; counted++) offset += text.startsWith('\r\n', offset) ? 2 : 1;
    return offset;
  };
  let [result, copied] = ['', 0];
  for (const start of starts) {
    const from = offsetOf(start);
    const lineEnd = text.indexOf('\n', from);
    const ending = endingOf(lineEnd === -1 ? text : text.slice(from, lineEnd + 1));
    result += text.slice(copied, from) + withEnding(part, ending);
    copied = offsetOf(start + length);
  }
  return result + text.slice(copied);
}

/** The run of lines that shares the most pairs of letters with what was wanted, line for line. */
function nearest(wanted: string, text: string): string {
  const lines = linesOf(shown(text));
  const sought = linesOf(wanted).slice(0, MAX_SHOWN_LINES).map(pairsOf);
  const pairs = lines.map(pairsOf);
  let best = { at: -1, likeness: MIN_LIKENESS };
  for (let at = 0; at < lines.length; at++) {
    const likeness = likenessOf(sought, pairs.slice(at, at + sought.length));
    if (likeness > best.likeness) best = { at, likeness };
  }
  if (best.at === -1) return 'Nothing in it is like that. Read it again.';
  const found = lines
    .slice(best.at, best.at + sought.length)
    .map((line) => cutLine(line, MAX_LINE_LENGTH));
  const how = best.likeness === 1 ? ', which differs in its spaces' : '';
  return [`The nearest match${how}:`, ...numbered(found, best.at + 1)].join('\n');
}

function pairsOf(line: string): ReadonlySet<string> {
  const dense = `${line.slice(0, MAX_LINE_LENGTH).replace(/\s/g, '')}\n`;
  return new Set(Array.from({ length: dense.length - 1 }, (_, at) => dense.slice(at, at + 2)));
}

/** Dice's coefficient. */
function likenessOf(a: readonly ReadonlySet<string>[], b: readonly ReadonlySet<string>[]): number {
  let [shared, all] = [0, 0];
  for (const [at, own] of a.entries()) {
    all += own.size + (b[at]?.size ?? 0);
    for (const pair of own) if (b[at]?.has(pair)) shared += 2;
  }
  return all && shared / all;
}
