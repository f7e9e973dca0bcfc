import { Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';

import { hasCapital, nameIn, type Walk } from './walk.ts';

/** The names of a path with no type arguments. */
export function segmentsOf(tree: SyntaxTree, node: SyntaxNode): SyntaxNode[] {
  if (!node) return [];
  if (!tree.type(node).startsWith('scoped')) return [node];
  return [...segmentsOf(tree, tree.field(node, 'path')), tree.field(node, 'name')];
}

/** The module that a keyword stands for, at the start of a path or after another. */
export function keywordTerm({ facts, module }: Walk, name: string, after: Term): Term | undefined {
  if (name === 'crate' || name === '$crate') return facts.terms.add(Op.root, module.declaration);
  if (name !== 'self' && name !== 'super') return undefined;
  const self = after || facts.termFor(module.declaration);
  return name === 'self' ? self : facts.terms.add(Op.parent, self);
}

/** The term of a path whose last name is meant in a space. With a use, that name gets a site. */
export function readPath(walk: Walk, node: SyntaxNode, space: number, use?: Use): Term {
  const { tree, facts } = walk;
  switch (tree.type(node)) {
    case 'generic_type':
    case 'generic_type_with_turbofish':
    case 'generic_pattern':
      return facts.terms.from(
        Op.apply,
        readPath(walk, tree.first(node), space, use),
        facts.terms.list(typeArguments(walk, node)),
      );
    case 'bracketed_type':
      return readBracketed(walk, tree.first(node));
    default: {
      const last = tree.field(node, 'name') || node;
      const name = nameIn(walk, last);
      const term = last === node ? readHead(walk, name, space) : readTail(walk, node, name);
      // A module is no symbol, and `Self` is no name to change.
      const isNamed = name !== 'Self' && (space !== Space.namespace || hasCapital(name));
      if (use !== undefined && isNamed) facts.site(use, term, name, tree.start(last), space);
      return term;
    }
  }
}

/** `Item = T` counts as one more argument. */
export function typeArguments(walk: Walk, node: SyntaxNode): Term[] {
  const { tree } = walk;
  return tree
    .children(tree.field(node, 'type_arguments'))
    .filter((each) => tree.type(each) !== 'lifetime')
    .map((each) => walk.type(each));
}

function readHead(walk: Walk, name: string, space: number): Term {
  const { facts, owner } = walk;
  if (name === 'Self') return facts.terms.from(Op.typeOf, owner?.self ?? 0);
  return (
    (space === Space.namespace ? keywordTerm(walk, name, 0) : undefined) ??
    facts.lookUp(name, space)
  );
}

function readTail(walk: Walk, node: SyntaxNode, name: string): Term {
  const { tree, facts } = walk;
  const before = tree.field(node, 'path');
  if (!before)
    return facts.terms.fallback(
      walk.crate(name),
      facts.terms.path(keywordTerm(walk, 'crate', 0) ?? 0, name),
    );
  // An `impl` has its associated types at hand, and looking for them would need the type's traits.
  if (tree.type(node) === 'scoped_type_identifier' && tree.text(before) === 'Self')
    return facts.lookUp(`Self::${name}`, Space.type);
  const outer = readPath(walk, before, Space.namespace, Use.read);
  return keywordTerm(walk, name, outer) ?? facts.terms.path(outer, name);
}

/** `<A>` or `<A as B>`. */
function readBracketed(walk: Walk, inner: SyntaxNode): Term {
  const { tree, facts } = walk;
  const parts = tree.type(inner) === 'qualified_type' ? tree.children(inner) : [inner];
  const [type = 0, trait] = parts.map((each) => walk.type(each));
  return facts.terms.from(Op.typeOf, trait ? facts.terms.add(Op.fulfilling, type, trait) : type);
}

/** The last name of a type, without references and arguments. */
export function lastName(walk: Walk, node: SyntaxNode): string {
  const { tree } = walk;
  const inner = tree.field(node, 'name') || tree.field(node, 'type') || tree.field(node, 'trait');
  if (inner) return lastName(walk, inner);
  return tree.type(node) === 'bounded_type' ? lastName(walk, tree.first(node)) : nameIn(walk, node);
}
