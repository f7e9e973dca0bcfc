import { type DeclarationIndex, Declared, Flag, Kind, Space, Use } from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { describe, inBlock } from '../../tree-sitter/walk.ts';
import { readSignature } from './signatures.ts';
import { memberFlags } from './symbols.ts';
import { lastName } from './type-names.ts';
import type { Walk } from './walk.ts';

/** The fields of a struct, or the methods of an interface, with what either embeds. */
export function readMembers(walk: Walk, node: SyntaxNode, areSymbols: boolean): void {
  const { tree, facts } = walk;
  const list = tree.type(node) === 'struct_type' ? tree.first(node) : node;
  for (let member = tree.first(list); member; member = tree.next(member)) {
    if (tree.type(member) === 'field_declaration') readField(walk, member, areSymbols);
    else if (tree.type(member) === 'method_elem') {
      const method = declareMember(walk, member, tree.first(member), Kind.method, areSymbols);
      facts.within(method, () => inBlock(walk, () => readSignature(walk, member)));
    } else if (isEmbedded(tree, member))
      facts.addBases(facts.current, [walk.type(tree.first(member), Use.extend)]);
    else walk.type(member);
  }
}

function readField(walk: Walk, node: SyntaxNode, isSymbol: boolean): void {
  const { tree, facts } = walk;
  const written = tree.field(node, 'type');
  const names = tree.allIn(node, 'name');
  const fields = names.map((name) => declareMember(walk, node, name, Kind.field, isSymbol));
  const [first] = fields;
  if (first === undefined) {
    const type = walk.type(written, isSymbol ? Use.extend : Use.read);
    facts.addBases(facts.current, [type]);
    facts.define(lastName(tree, written), Kind.field, Space.value | Flag.member, type);
    return;
  }
  const type = facts.within(first, () => walk.type(written));
  for (const field of fields) facts.set(field, Declared.type, type);
}

function declareMember(
  walk: Walk,
  node: SyntaxNode,
  name: SyntaxNode,
  kind: Kind,
  isSymbol: boolean,
): DeclarationIndex {
  const { tree, facts, text } = walk;
  const member = facts.declare(tree.text(name), kind, memberFlags(tree.text(name)));
  if (isSymbol && tree.text(name) !== '_') {
    const doc = lineCommentAbove(text, tree.start(node), '//');
    describe(walk, member, { node, name, body: tree.field(node, 'tag'), doc });
  }
  return member;
}

export function isEmbedded(tree: SyntaxTree, element: SyntaxNode): boolean {
  const only = tree.first(element);
  return (
    tree.type(element) === 'type_elem' && !tree.next(only) && tree.type(only) !== 'negated_type'
  );
}
