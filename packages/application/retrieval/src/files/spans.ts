import type { GraphNode } from '@codegenie/graph';

const COMMENT_LINE = /^\s*(?:\/[/*]|\*(?:\s|\/|$)|#(?:\s|$))/;

export function isComment(line = ''): boolean {
  return COMMENT_LINE.test(line);
}

/** Where a symbol starts, with the comment right above it. */
export function firstLineOf(
  { startLine, line = 1 }: Pick<GraphNode, 'startLine' | 'line'>,
  lines: readonly string[],
): number {
  let first = startLine ?? line;
  while (isComment(lines[first - 2])) first--;
  return first;
}

/** For each line, from 0, its innermost symbol, from 1. The file itself is 0. */
export function ownersOfLines(symbols: readonly GraphNode[], lines: readonly string[]): Int32Array {
  const owners = new Int32Array(lines.length);
  const spans = symbols.map((node, at) => ({
    symbol: at + 1,
    start: firstLineOf(node, lines) - 1,
    end: node.endLine ?? 0,
  }));
  // Of those that share all their lines, the first is around the others.
  spans.sort((a, b) => b.end - b.start - (a.end - a.start) || b.symbol - a.symbol);
  for (const { symbol, start, end } of spans) owners.fill(symbol, start, end);
  return owners;
}
