import type { Query } from '../words/query.ts';
import { isComment } from './spans.ts';
import type { FileText, Span } from './texts.ts';

/* Judgments. */
const MAX_LINES = 40;
const MAX_BLOCKS = 4;
const MIN_SCORE = 0.5;

export interface Block extends Span {
  /** From 0 to 1, beside the best of its file. */
  readonly score: number;
}

/** In a file that has no symbols, the parts with most of a query, the best first. A part's first line counts twice. */
export function bestBlocks(text: FileText, query: Query): Block[] {
  const weightOf = (span: Span): number => text.bestWindow(span, MAX_LINES, query).weight;
  const scored = blocksOf({ line: 1, endLine: text.lines.length }, text.lines).map((block) => {
    const span =
      block.endLine - block.line < MAX_LINES ? block : text.bestWindow(block, MAX_LINES, query);
    let head = block.line;
    while (head < block.endLine && isComment(text.lines[head - 1])) head++;
    const score = weightOf(span) + weightOf({ line: head, endLine: head });
    return { line: span.line, endLine: span.endLine, score };
  });
  const best = scored.sort((a, b) => b.score - a.score).slice(0, MAX_BLOCKS);
  return best
    .map((block) => ({ ...block, score: block.score / (best[0]?.score ?? 0) }))
    .filter(({ score }) => score >= MIN_SCORE);
}

/** What is too long is cut at the blank lines before its least indented parts, which are mostly its definitions. */
function blocksOf(span: Span, lines: readonly string[]): Span[] {
  if (span.endLine - span.line < MAX_LINES) return [span];
  const indentOf = (line: number): number => (lines[line - 1] ?? '').search(/\S/);
  const starts: number[] = [];
  for (let line = span.line + 1; line <= span.endLine; line++)
    if (indentOf(line) >= 0 && indentOf(line - 1) < 0) starts.push(line);
  if (starts.length === 0) return [span];
  const least = starts.reduce((most, line) => Math.min(most, indentOf(line)), Infinity);
  return [span.line, ...starts.filter((line) => indentOf(line) === least)].flatMap(
    (line, at, all) => {
      let endLine = (all[at + 1] ?? span.endLine + 1) - 1;
      while (endLine > line && indentOf(endLine) < 0) endLine--;
      return blocksOf({ line, endLine }, lines);
    },
  );
}
