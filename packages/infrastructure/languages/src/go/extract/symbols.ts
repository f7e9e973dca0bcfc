import { type DeclarationIndex, Flag, type Kind, MODULE, Space } from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal } from '../../tree-sitter/walk.ts';
import { isExported, type Walk } from './walk.ts';

/** A name at the top of a file is its package's. One in a function holds from there on. */
export function declareNamed(
  walk: Walk,
  node: SyntaxNode,
  kind: Kind,
  spaces: number,
): DeclarationIndex {
  const { tree, facts } = walk;
  const name = tree.text(node);
  const declaration = facts.declare(name, kind, spaces);
  if (facts.current !== MODULE) bindLocal(walk, declaration, spaces);
  else if (name !== '_' && name !== 'init') {
    facts.flag(declaration, Flag.member | (isExported(name) ? Flag.exported : 0));
    facts.bind(declaration);
  }
  return declaration;
}

export function memberFlags(name: string): number {
  return Space.value | Space.static | Flag.member | (isExported(name) ? 0 : Flag.private);
}

/** A spec that stands alone takes in the keyword and the comment before it. */
export function describeSpec(
  { facts, tree, text }: Walk,
  symbol: DeclarationIndex,
  spec: SyntaxNode,
  outer: SyntaxNode,
  name: SyntaxNode,
  signatureEnd = tree.end(spec),
): void {
  const start = tree.start(tree.end(outer) === tree.end(spec) ? outer : spec);
  const signature = text.slice(start, signatureEnd);
  facts.describe(symbol, {
    start,
    end: tree.end(spec),
    nameAt: tree.start(name),
    signature,
    doc: lineCommentAbove(text, start, '//'),
  });
}
