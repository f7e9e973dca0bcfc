import { Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import type { Walk } from './walk.ts';

/** The term of `A` or `a.A`. */
export function typeName(walk: Walk, node: SyntaxNode, use: Use): Term {
  const { tree, facts } = walk;
  if (tree.type(node) !== 'qualified_type')
    return facts.use(use, tree.text(node), tree.start(node), Space.type | Space.value);
  const name = tree.field(node, 'name');
  return facts.useMember(
    use,
    qualifier(walk, tree.first(node)),
    tree.text(name),
    tree.start(name),
    Space.type,
  );
}

/** A name before a dot. That of an import has no site, since a package is no node. */
export function qualifier({ tree, facts, importNames }: Walk, node: SyntaxNode): Term {
  const name = tree.text(node);
  const space = Space.value | Space.namespace;
  const uses = importNames.get(name);
  if (!uses) return facts.use(Use.read, name, tree.start(node), space);
  const term = facts.lookUp(name, space);
  uses.push(term);
  return term;
}

/** The name of a type, without its package, its pointer and its arguments. */
export function lastName(tree: SyntaxTree, type: SyntaxNode): string {
  if (!tree.first(type)) return tree.text(type);
  return lastName(tree, tree.field(type, 'name') || tree.first(type));
}
