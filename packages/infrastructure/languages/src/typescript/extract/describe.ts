import { leadingCount } from '@codegenie/contracts';
import type { DeclarationIndex } from '@codegenie/graph/facts';
import type { Comment, Node } from 'oxc-parser';
import type { Walk } from './walk.ts';

const FIRST_LINE = /^[\s*/]*([^\s*/@][^\r\n]*)/;
const DIRECTIVE = /^(?:eslint|biome-|prettier-|oxlint-|istanbul|[cv]8 |#|TODO|FIXME|[-=]{3})/;

/** Makes a declaration a symbol. Its signature is the text from its start to `signatureEnd`. */
export function describe(
  walk: Walk,
  declaration: DeclarationIndex,
  outer: Node,
  nameAt: number,
  signatureEnd: number,
): void {
  const { decorators } = ('declaration' in outer ? (outer.declaration ?? outer) : outer) as {
    decorators?: readonly Node[];
  };
  const start = Math.min(outer.start, decorators?.[0]?.start ?? outer.start);
  const signatureStart = Math.max(outer.start, decorators?.at(-1)?.end ?? 0);
  const signature = walk.text.slice(signatureStart, signatureEnd);
  const doc = firstLineOf(commentAbove(walk, start));
  walk.facts.describe(declaration, { start, end: outer.end, nameAt, signature, doc });
}

/** The comment that starts on a line of its own and ends just above an offset, or just before it. */
export function commentAbove({ comments, text }: Walk, offset: number): Comment | undefined {
  let at = leadingCount(comments, ({ end }) => end <= offset) - 1;
  let comment = comments[at];
  if (!comment || !isAdjacent(text, comment, offset)) return undefined;
  if (comment.type === 'Block') return comment;
  if (!startsItsLine(text, comment)) return undefined;
  for (let above = comments[--at]; above?.type === 'Line'; above = comments[--at]) {
    if (!isAdjacent(text, above, comment.start) || !startsItsLine(text, above)) break;
    comment = above;
  }
  return comment;
}

function firstLineOf(comment: Comment | undefined): string {
  const line = comment && FIRST_LINE.exec(comment.value)?.[1];
  return line && !DIRECTIVE.test(line) ? line : '';
}

/** A blank line may follow a doc comment. After any other, it shows that the two are apart. */
function isAdjacent(text: string, comment: Comment, offset: number): boolean {
  let breaks = 0;
  for (let at = comment.end; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code > SPACE) return false;
    if (code === LINE_FEED) breaks++;
  }
  return breaks < 2 || (comment.start > 0 && comment.type === 'Block' && comment.value[0] === '*');
}

function startsItsLine(text: string, { start }: Comment): boolean {
  return text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';
}

const SPACE = 0x20;
const LINE_FEED = 0x0a;
