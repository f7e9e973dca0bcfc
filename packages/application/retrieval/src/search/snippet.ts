import type { GraphNode } from '@codegenie/graph';
import { firstLineOf, isComment } from '../files/spans.ts';
import type { FileText } from '../files/texts.ts';
import type { Query } from '../words/query.ts';
import { termsOfWord } from '../words/terms.ts';

/** A judgment. */
const MAX_LENGTH = 160;

/** The line of a node with the most of a query. That of its name wins a tie. */
export function snippetOf(
  node: GraphNode,
  text: FileText,
  query: Query,
): { snippet: string; snippetLine: number } {
  const { line = firstCodeLine(node, text), endLine = text.lines.length } = node;
  const own = text.bestWindow({ line, endLine: line }, 1, query);
  const best = text.bestWindow({ line: firstLineOf(node, text.lines), endLine }, 1, query);
  const span = best.weight > own.weight ? best : own;
  const shown = text.shown(span)[0]?.trim() ?? '';
  const first =
    shown.length > MAX_LENGTH
      ? Array.from(shown.matchAll(/[\p{L}\p{N}_]+/gu)).find(([word]) =>
          termsOfWord(word).some((term) => query.has(term)),
        )
      : undefined;
  const start = Math.max(
    0,
    Math.min((first?.index ?? 0) - MAX_LENGTH / 4, shown.length - MAX_LENGTH),
  );
  const snippet =
    (start > 0 ? '…' : '') +
    shown.slice(start, start + MAX_LENGTH) +
    (shown.length > start + MAX_LENGTH ? '…' : '');
  return { snippet: snippet.replace(/\p{Cs}/gu, ''), snippetLine: span.line };
}

/** The first lines of a file are mostly its licence. */
function firstCodeLine({ kind }: GraphNode, { lines }: FileText): number {
  return kind === 'file'
    ? lines.findIndex((line) => /\S/.test(line) && !isComment(line)) + 1 || 1
    : 1;
}
