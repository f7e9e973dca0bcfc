import {
  type DeclarationIndex,
  Declared,
  Kind,
  Op,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { declareTypeParameter } from '../../tree-sitter/walk.ts';
import { readPath, typeArguments } from './paths.ts';
import type { Walk } from './walk.ts';

/** An instance of a type. A reference has the members of what it refers to, so it is no different. */
export function readType(
  walk: Walk,
  node: SyntaxNode,
  use: Use = Use.read,
  more: readonly Term[] = [],
): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case 'type_identifier':
    case 'scoped_type_identifier':
      return tree.text(node) === '_'
        ? 0
        : terms.instance(readPath(walk, node, Space.type, use), more);
    case 'generic_type':
      return terms.instance(readPath(walk, tree.first(node), Space.type, use), [
        ...typeArguments(walk, node),
        ...more,
      ]);
    case 'primitive_type':
      return terms.builtin(tree.text(node));
    case 'reference_type':
    case 'pointer_type':
    case 'higher_ranked_trait_bound':
    case 'type_binding':
      return readType(walk, tree.field(node, 'type'), use);
    case 'abstract_type':
    case 'dynamic_type':
      return readType(walk, tree.field(node, 'trait'), use);
    case 'array_type':
      walk.expression(tree.field(node, 'length'));
      return terms.builtin('Vec', [readType(walk, tree.first(node))]);
    case 'tuple_type': {
      const items = tree.children(node).map((each) => readType(walk, each));
      return items.length === 1 && !/,\s*\)$/.test(tree.text(node))
        ? (items[0] as Term)
        : tupleOf(walk, items);
    }
    case 'bounded_type':
    case 'trait_bounds':
      return terms.both(tree.children(node).map((each) => readType(walk, each, use)));
    case 'function_type':
      return readFunctionType(walk, node);
    default:
      return 0;
  }
}

export function tupleOf({ facts: { terms } }: Walk, items: readonly Term[]): Term {
  return terms.add(Op.tuple, terms.list(items));
}

/** A function with no name and no body. */
export function signatureOf(
  { facts }: Walk,
  read: () => readonly [parameters: readonly Term[], result: Term],
): Term {
  const signature = facts.declare('', Kind.function, Space.value);
  facts.within(signature, () => {
    const [parameters, result] = read();
    for (const type of parameters) facts.define('', Kind.parameter, Space.value, type);
    facts.set(signature, Declared.type, result);
  });
  return facts.termFor(signature);
}

/** Declares an item's type parameters in the current scope. Gives the bounds of each, by its name. */
export function readGenerics(walk: Walk, node: SyntaxNode): ReadonlyMap<string, Term> {
  const { tree, facts } = walk;
  const list = tree.field(node, 'type_parameters');
  const clause = tree.childOfType(node, 'where_clause');
  if (!list && !clause) return NO_BOUNDS;
  const parameters = new Map<string, DeclarationIndex>();
  const bounds = new Map<string, Term>();
  const addBounds = (name: SyntaxNode, owner: SyntaxNode): void => {
    const all = [bounds.get(tree.text(name)) ?? 0, readType(walk, tree.field(owner, 'bounds'))];
    bounds.set(tree.text(name), facts.terms.both(all));
  };
  for (const each of tree.children(list)) {
    const name = tree.field(each, 'name');
    if (!name || tree.type(each) === 'lifetime_parameter') continue;
    const parameter = declareTypeParameter(walk, name);
    parameters.set(tree.text(name), parameter);
    facts.set(parameter, Declared.value, readType(walk, tree.field(each, 'default_type')));
    addBounds(name, each);
  }
  for (const each of tree.children(clause)) addBounds(tree.first(each), each);
  for (const [name, bound] of bounds) {
    const parameter = parameters.get(name);
    if (parameter !== undefined) facts.set(parameter, Declared.type, bound);
  }
  return bounds;
}

const NO_BOUNDS = new Map<string, Term>();

function readFunctionType(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  return signatureOf(walk, () => [
    tree
      .children(tree.field(node, 'parameters'))
      .map((each) =>
        readType(walk, tree.type(each) === 'parameter' ? tree.field(each, 'type') : each),
      ),
    readType(walk, tree.field(node, 'return_type')),
  ]);
}
