import type { SyntaxNode } from '../../tree-sitter/index.ts';
import type { Walk } from './walk.ts';

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly parts: readonly SyntaxNode[];
}

/** What lies between commas and arrows. The tree has no nodes for punctuation, so that is looked for between the nodes. */
export function piecesOf({ tree, text }: Walk, body: SyntaxNode): Piece[] {
  const pieces: Piece[] = [];
  const last = tree.end(body) - 1;
  let [start, from] = [tree.start(body) + 1, tree.start(body) + 1];
  let parts: SyntaxNode[] = [];
  for (const part of [...tree.children(body), 0]) {
    const gap = text.slice(from, part ? tree.start(part) : last);
    for (const { 0: mark, index } of gap.matchAll(/\/\/.*|[,;]|=>/g)) {
      if (mark[0] === '/') continue;
      pieces.push({ start, end: from + index, parts });
      [start, parts] = [from + index + mark.length, []];
    }
    if (part) parts.push(part);
    from = tree.end(part);
  }
  return [...pieces, { start, end: last, parts }];
}
