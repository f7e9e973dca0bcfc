import { Kind, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { readMembers } from './members.ts';
import { readSignature } from './signatures.ts';
import { typeName } from './type-names.ts';
import type { Walk } from './walk.ts';

/** An instance of a type. A pointer has the members of what it points to, so it is no different. */
export function readType(walk: Walk, node: SyntaxNode, use: Use = Use.read): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case '':
      return 0;
    case 'type_identifier':
    case 'qualified_type':
      return terms.instance(typeName(walk, node, use), []);
    case 'generic_type':
      return terms.instance(typeName(walk, tree.first(node), use), typeArguments(walk, node));
    case 'array_type':
    case 'slice_type':
    case 'implicit_length_array_type':
      walk.expression(tree.field(node, 'length'));
      return terms.builtin('@slice', [readType(walk, tree.field(node, 'element'))]);
    case 'map_type':
      return terms.builtin(
        '@map',
        tree.children(node).map((each) => readType(walk, each)),
      );
    case 'channel_type':
      return terms.builtin('@channel', [readType(walk, tree.first(node))]);
    case 'function_type': {
      const signature = facts.declare('', Kind.function, Space.value);
      facts.within(signature, () => inBlock(walk, () => readSignature(walk, node)));
      return facts.termFor(signature);
    }
    case 'struct_type':
    case 'interface_type':
      return readUnnamed(walk, node);
    case 'pointer_type':
    case 'parenthesized_type':
    case 'negated_type':
      return readType(walk, tree.first(node), use);
    case 'type_elem':
    case 'type_constraint':
      return terms.either(tree.children(node).map((each) => readType(walk, each)));
    default:
      return terms.instance(walk.expression(node), []);
  }
}

export function typeArguments(walk: Walk, node: SyntaxNode): Term[] {
  const { tree } = walk;
  return tree.children(tree.field(node, 'type_arguments')).map((each) => readType(walk, each));
}

function readUnnamed(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  if (tree.type(node) === 'interface_type' && !tree.first(node)) return facts.terms.builtin('any');
  const object = facts.declare('', Kind.object, Space.value);
  facts.within(object, () => readMembers(walk, node, false));
  return facts.termFor(object);
}
