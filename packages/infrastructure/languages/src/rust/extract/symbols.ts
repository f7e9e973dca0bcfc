import { type DeclarationIndex, Flag, type Kind } from '@codegenie/graph/facts';
import { blockCommentAbove, lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { describe } from '../../tree-sitter/walk.ts';
import { readAttribute } from './attributes.ts';
import { nameIn, type Walk } from './walk.ts';

/** An item, with the attributes above it. */
export interface Item {
  readonly node: SyntaxNode;
  readonly attributes: readonly SyntaxNode[];
}

/** Calls `read` with each child that is no attribute. */
export function eachItem({ tree }: Walk, parent: SyntaxNode, read: (item: Item) => void): void {
  let attributes: SyntaxNode[] = [];
  for (let node = tree.first(parent); node; node = tree.next(node)) {
    if (tree.type(node) === 'attribute_item') attributes.push(tree.first(node));
    else {
      read({ node, attributes });
      if (attributes.length > 0) attributes = [];
    }
  }
}

/** The first attribute whose text, without `#[` and `]`, matches. */
export function attributeMatching(
  { tree }: Walk,
  { attributes }: Item,
  pattern: RegExp,
): RegExpExecArray | undefined {
  for (const attribute of attributes) {
    const found = pattern.exec(tree.text(attribute));
    if (found) return found;
  }
  return undefined;
}

/** `pub`, or some `pub(…)`, or nothing. */
export function visibilityOf({ tree }: Walk, node: SyntaxNode): string {
  const first = tree.first(node);
  return tree.type(first) === 'visibility_modifier' ? tree.text(first) : '';
}

/** As flags of a member of a type. */
export function accessOf(visibility: string): number {
  return visibility === 'pub' ? 0 : visibility ? Flag.internal : Flag.private;
}

/** Adds a name to the `impl`, the trait, the block or the module that is being read. */
export function declareItem(
  walk: Walk,
  name: string,
  kind: Kind,
  flags: number,
  visibility: string,
): DeclarationIndex {
  const { facts, owner, module } = walk;
  if (owner?.declaration === facts.current)
    return facts.declare(
      name,
      kind,
      flags | Flag.member | (owner.isPublic ? 0 : accessOf(visibility)),
    );
  const declaration = facts.declare(name, kind, flags);
  if (walk.block) facts.bind(declaration);
  else {
    facts.flag(
      declaration,
      Flag.member | (visibility === 'pub' ? Flag.exported : visibility ? 0 : Flag.private),
    );
    module.items.set(name, [...(module.items.get(name) ?? []), declaration]);
  }
  return declaration;
}

/** Declares an item that has a `name`, as a symbol. */
export function declareSymbol(
  walk: Walk,
  item: Item,
  kind: Kind,
  flags: number,
  body: SyntaxNode,
): DeclarationIndex {
  const name = nameIn(walk, walk.tree.field(item.node, 'name'));
  // What `const _` holds is not named after it.
  if (name === '_') return walk.facts.declare('', kind, flags);
  const symbol = declareItem(walk, name, kind, flags, visibilityOf(walk, item.node));
  describeItem(walk, symbol, item, body);
  return symbol;
}

/** Its documentation may be above its attributes, or below them. */
export function describeItem(
  walk: Walk,
  symbol: DeclarationIndex,
  { node, attributes }: Item,
  body: SyntaxNode,
): void {
  const { tree, text } = walk;
  if (walk.isTemplate) return;
  const start = attributes[0] ? text.lastIndexOf('#', tree.start(attributes[0])) : tree.start(node);
  const doc =
    lineCommentAbove(text, start, '///') ||
    (attributes[0] ? lineCommentAbove(text, tree.start(node), '///') : '') ||
    blockCommentAbove(text, start);
  describe(walk, symbol, { node, name: tree.field(node, 'name'), body, start, doc });
  for (const attribute of attributes)
    walk.facts.within(symbol, () => readAttribute(walk, attribute));
}
