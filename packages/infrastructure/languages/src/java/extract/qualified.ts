import { ImportFlag, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { VARIABLE, type Walk } from './walk.ts';

/* Dotted names. By convention a package's names start in lower case, and a class's with a capital. */

const DOTTED = new Set([
  'scoped_identifier',
  'scoped_type_identifier',
  'field_access',
  'generic_type',
]);

/** The names of `a.b.C`. None if it has any other part. */
export function namesIn(tree: SyntaxTree, node: SyntaxNode): SyntaxNode[] {
  const names: SyntaxNode[] = [];
  let head = node;
  for (; DOTTED.has(tree.type(head)); head = tree.first(head)) {
    if (tree.type(head) !== 'generic_type') names.push(tree.children(head).at(-1) as SyntaxNode);
  }
  return tree.type(head).endsWith('identifier') ? [head, ...names.reverse()] : [];
}

/** The top-level class at a position, in the package that the names before it spell. */
export function classAt(walk: Walk, names: readonly SyntaxNode[], at: number, use: Use): Term {
  const { facts, tree } = walk;
  const specifier = names
    .slice(0, at + 1)
    .map((name) => tree.text(name))
    .join('.');
  const flags = use === Use.importName ? 0 : ImportFlag.tentative;
  const module = facts.import(specifier, flags, tree.start(names[0] as SyntaxNode));
  return nestedIn(walk, module, names.slice(at, at + 1), use);
}

/** The last name is put to the use, and the others are read. */
export function nestedIn(
  { facts, tree }: Walk,
  outer: Term,
  names: readonly SyntaxNode[],
  use: Use,
): Term {
  let term = outer;
  for (const name of names) {
    term = facts.terms.field(term, tree.text(name));
    const isUsed = use === Use.importName || name === names.at(-1);
    facts.site(isUsed ? use : Use.read, term, tree.text(name), tree.start(name), VARIABLE);
  }
  return term;
}
