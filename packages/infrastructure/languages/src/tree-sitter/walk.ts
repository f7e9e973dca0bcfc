import {
  type DeclarationIndex,
  type FactsBuilder,
  Kind,
  type ScopeRules,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from './syntax-tree.ts';

/* What the readers of languages with blocks and declared variables share. */

export interface TreeWalk {
  readonly facts: FactsBuilder;
  readonly tree: SyntaxTree;
  readonly text: string;
}

/** A block, whose names hold from their declaration on. */
export const BLOCK: ScopeRules = { isInOrder: true };

export interface Written {
  readonly node: SyntaxNode;
  readonly name: SyntaxNode;
  /** Where its body or its value starts, if it has one. */
  readonly body?: SyntaxNode;
  /** Where its attributes start, and where what follows them does. */
  readonly start?: number;
  readonly signatureAt?: number;
  readonly decoratorsEnd?: number | undefined;
  readonly doc: string;
}

/** Makes a declaration a symbol, whose signature is all before its body. */
export function describe(
  { facts, tree, text }: TreeWalk,
  symbol: DeclarationIndex,
  written: Written,
): void {
  const { node, name, body, doc } = written;
  facts.describe(symbol, {
    start: written.start ?? tree.start(node),
    end: tree.end(node),
    nameAt: tree.start(name),
    decoratorsEnd: written.decoratorsEnd,
    signature: text.slice(
      written.signatureAt ?? tree.start(node),
      body ? tree.start(body) : tree.end(node),
    ),
    doc,
  });
}

/** Binds a declaration's name from here to the end of the block. */
export function bindLocal(
  { facts }: TreeWalk,
  local: DeclarationIndex,
  space: number = Space.value,
): void {
  facts.scopes.bindFromHere(facts.terms.intern(facts.nameOf(local)), facts.termFor(local), space);
}

export function declareLocal(
  walk: TreeWalk,
  name: SyntaxNode,
  type: Term,
  value: Term,
  space: number = Space.value,
): void {
  bindLocal(
    walk,
    walk.facts.define(walk.tree.text(name), Kind.variable, space, type, value),
    space,
  );
}

export function inBlock<Result>({ facts }: TreeWalk, read: () => Result, rules = BLOCK): Result {
  facts.scopes.open(rules);
  const result = read();
  facts.scopes.close();
  return result;
}

export function declareTypeParameter(
  { facts, tree }: TreeWalk,
  name: SyntaxNode,
): DeclarationIndex {
  const parameter = facts.declare(
    tree.text(name),
    Kind.typeParameter,
    Space.type | Space.namespace,
  );
  facts.bind(parameter);
  facts.addGenerics(facts.current, [facts.termFor(parameter)]);
  return parameter;
}

/** A prelude cannot spell the linker's names, so it writes `at_item` for `@item`. */
export function spellProtocols({ terms: { names } }: FactsBuilder): void {
  for (const [at, name] of names.entries()) names[at] = name.replace(/^at_/, '@');
}
