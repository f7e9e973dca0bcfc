import { leadingCount } from '@codegenie/contracts';
import type { DeclarationIndex } from '@codegenie/graph/facts';
import type { Comment, Node } from 'oxc-parser';
import { BLOCK_MARGIN, LINE_MARGIN, summaryAt } from '../../summary.ts';
import type { Walk } from './walk.ts';

const LEAD = /^[\s*/]*(?=[^\s*/@])/;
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
  const decoratorsEnd = decorators?.at(-1)?.end;
  const signatureStart = Math.max(outer.start, decoratorsEnd ?? 0);
  const signature = walk.text.slice(signatureStart, signatureEnd);
  const doc = summaryAbove(walk, start);
  walk.facts.describe(declaration, {
    start,
    end: outer.end,
    nameAt,
    decoratorsEnd,
    signature,
    doc,
  });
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

function summaryAbove(walk: Walk, offset: number): string {
  const comment = commentAbove(walk, offset);
  const lead = comment && LEAD.exec(comment.value)?.[0];
  if (!comment || lead === undefined) return '';
  const start = comment.start + 2 + lead.length;
  const summary =
    comment.type === 'Block'
      ? summaryAt(walk.text, start, comment.end - 2, BLOCK_MARGIN)
      : summaryAt(walk.text, start, offset, LINE_MARGIN);
  return DIRECTIVE.test(summary) ? '' : summary;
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
