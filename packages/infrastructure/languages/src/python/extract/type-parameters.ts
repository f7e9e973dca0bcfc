import { type DeclarationIndex, Declared, Kind, Space } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindFromHere } from './bindings.ts';
import { INLINE, type Walk } from './walk.ts';

/** Reads with the parameters of `def f[T]` or `class A[T: B]` in scope. */
export function withTypeParameters(
  walk: Walk,
  owner: DeclarationIndex,
  list: SyntaxNode,
  read: () => void,
): void {
  const { tree, facts } = walk;
  if (list) facts.scopes.open(INLINE);
  for (let node = tree.first(list); node; node = tree.next(node)) {
    const written = tree.first(node);
    const isBounded = tree.type(written) === 'constrained_type';
    const name = tree.text(
      isBounded || tree.type(written) === 'splat_type' ? tree.first(written) : written,
    );
    const parameter = facts.declare(name, Kind.typeParameter, Space.all, owner);
    if (isBounded) facts.set(parameter, Declared.type, walk.type(tree.next(tree.first(written))));
    bindFromHere(walk, parameter);
    facts.addGenerics(owner, [facts.termFor(parameter)]);
  }
  read();
  if (list) facts.scopes.close();
}

/** `type A[T] = …` */
export function readTypeAlias(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const left = tree.first(tree.first(node));
  const name = tree.type(left) === 'generic_type' ? tree.first(left) : left;
  const alias = facts.declare(tree.text(name), Kind.type, Space.all);
  const { current } = facts;
  facts.describe(alias, {
    start: tree.start(node),
    end: tree.end(node),
    nameAt: tree.start(name),
    signature: tree.text(node),
    doc: '',
  });
  bindFromHere(walk, alias);
  facts.current = alias;
  withTypeParameters(walk, alias, name === left ? 0 : tree.next(name), () => {
    facts.set(alias, Declared.type, walk.type(tree.next(tree.first(node))));
  });
  facts.current = current;
}
