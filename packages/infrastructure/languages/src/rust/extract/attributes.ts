import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { piecesOf } from './pieces.ts';
import { parsed } from './reparse.ts';
import type { Walk } from './walk.ts';

/** `key = code`, or one of serde's keys with a function's path in quotes. */
const WITH_CODE =
  /^\s*(?:\w+\s*=\s*(?!(?:true|false)\b|[br]#*")(?=[A-Za-z_|])|(?:default|getter|skip_serializing_if|(?:de)?serialize_with)\s*=\s*(")(?=[\w:]+"))/;

/** Reads the code in an attribute's arguments, as in `#[arg(value_parser = parse)]`. */
export function readAttribute(walk: Walk, attribute: SyntaxNode): void {
  const { tree, text } = walk;
  const list = tree.field(attribute, 'arguments');
  if (!tree.text(list).includes('=')) return;
  for (const { start, end } of piecesOf(walk, list)) {
    const [lead, quote] = WITH_CODE.exec(text.slice(start, end)) ?? [];
    if (lead === undefined) continue;
    const from = start + lead.length;
    const to = quote ? text.indexOf(quote, from) : end;
    parsed(walk, from, to, '(', ');', (node) => walk.expression(node), true);
  }
}
