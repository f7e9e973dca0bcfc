import { Declared, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { declareTypeParameter } from '../../tree-sitter/walk.ts';
import { classAt, namesIn, nestedIn } from './qualified.ts';
import type { Walk } from './walk.ts';

/** An instance of a type. `var` and `void` give none. */
export function readType(walk: Walk, node: SyntaxNode, use: Use = Use.read): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case 'type_identifier':
      return tree.text(node) === 'var' ? 0 : terms.instance(typeName(walk, node, use), []);
    case 'scoped_type_identifier':
      return terms.instance(typeName(walk, node, use), []);
    case 'generic_type':
      return terms.instance(
        typeName(walk, node, use),
        typeArguments(walk, tree.next(tree.first(node))),
      );
    case 'integral_type':
    case 'floating_point_type':
    case 'boolean_type':
      return terms.builtin(`@${tree.text(node)}`);
    case 'array_type':
      return withDimensions(walk, readType(walk, tree.first(node)), node);
    case 'annotated_type':
    case 'wildcard':
      return tree.children(node).reduce((_, part) => readType(walk, part, use), 0);
    case 'annotation':
    case 'marker_annotation':
      walk.statement(node);
      return 0;
    default:
      return 0;
  }
}

/** A `?` at the end is left out, so that its parameter is what it is at least. */
export function typeArguments(walk: Walk, list: SyntaxNode): Term[] {
  const types = walk.tree.children(list).map((each) => readType(walk, each));
  while (types.at(-1) === 0) types.pop();
  return types;
}

/** An array for each pair of brackets in a node's `dimensions`. */
export function withDimensions({ tree, facts }: Walk, item: Term, node: SyntaxNode): Term {
  let type = item;
  for (
    let part = tree.field(node, 'dimensions');
    tree.fieldOf(part) === 'dimensions';
    part = tree.next(part)
  ) {
    const count = tree.type(part) === 'dimensions' ? tree.text(part).split('[').length - 1 : 1;
    for (let left = count; left > 0; left--) type = facts.terms.builtin('@array', [type]);
  }
  return type;
}

/** The class that `A`, `A.B` or `a.b.C<D>` names. */
export function typeName(walk: Walk, node: SyntaxNode, use: Use): Term {
  const { tree, facts } = walk;
  if (!tree.first(node)) return facts.use(use, tree.text(node), tree.start(node), Space.type);
  const names = namesIn(tree, node);
  const at = Math.max(
    0,
    names.findIndex((name) => /^[A-Z]/.test(tree.text(name))),
  );
  const [head] = names;
  if (!head) return 0;
  const headUse = at === names.length - 1 ? use : Use.read;
  const top = at > 0 ? classAt(walk, names, at, headUse) : typeName(walk, head, headUse);
  return nestedIn(walk, top, names.slice(at + 1), use);
}

/** Declares them in the current class or method, and the current scope. */
export function readTypeParameters(walk: Walk, owner: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const each of tree.children(tree.field(owner, 'type_parameters'))) {
    const parameter = declareTypeParameter(walk, tree.childOfType(each, 'type_identifier'));
    const bounds = tree
      .children(tree.childOfType(each, 'type_bound'))
      .map((bound) => readType(walk, bound));
    facts.set(parameter, Declared.type, facts.terms.both(bounds));
  }
}
