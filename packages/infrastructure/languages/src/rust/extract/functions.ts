import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal, inBlock } from '../../tree-sitter/walk.ts';
import { partsOf, readPattern } from './patterns.ts';
import { declareSymbol, type Item } from './symbols.ts';
import { isTest } from './tests.ts';
import { readGenerics } from './types.ts';
import { nameIn, type Walk } from './walk.ts';

export function readFunction(walk: Walk, item: Item): void {
  const { tree, facts, owner, function: outer } = walk;
  const { node } = item;
  const body = tree.field(node, 'body');
  const isMethod = owner?.declaration === facts.current;
  const kind = isMethod ? Kind.method : isTest(walk, item) ? Kind.test : Kind.function;
  const isUnsafe = tree.text(tree.childOfType(node, 'function_modifiers')).includes('unsafe');
  const flags =
    Space.value |
    (isMethod ? Space.static : 0) |
    (isUnsafe ? Flag.unsafe : 0) |
    (isMethod &&
    facts.hasBases(facts.current) &&
    facts.get(facts.current, Declared.kind) === Kind.extension
      ? Flag.standsIn
      : 0);
  const symbol = declareSymbol(walk, item, kind, flags, body);
  walk.function = symbol;
  facts.within(symbol, () =>
    inBlock(walk, () => {
      const bounds = readGenerics(walk, node);
      for (const each of tree.children(tree.field(node, 'parameters')))
        readParameter(walk, each, bounds, 0);
      const type = walk.type(tree.field(node, 'return_type'));
      facts.set(symbol, Declared.type, type);
      walk.expression(body, type);
    }),
  );
  walk.function = outer;
}

/** `named` is the symbol, if the closure is given to a variable at once. */
export function readClosure(
  walk: Walk,
  node: SyntaxNode,
  expected: Term,
  named?: DeclarationIndex,
): Term {
  const { tree, facts } = walk;
  const closure = named ?? facts.declare('', Kind.function, Space.value);
  facts.within(closure, () =>
    inBlock(walk, () => {
      for (const [at, each] of partsOf(walk, tree.field(node, 'parameters')).entries())
        readParameter(walk, each, undefined, facts.terms.from(Op.parameter, expected, at));
      facts.set(closure, Declared.type, walk.type(tree.field(node, 'return_type')));
      facts.set(closure, Declared.value, walk.expression(tree.field(node, 'body')));
    }),
  );
  return facts.termFor(closure);
}

function readParameter(
  walk: Walk,
  node: SyntaxNode,
  bounds: ReadonlyMap<string, Term> | undefined,
  inferred: Term,
): void {
  const { tree, facts } = walk;
  if (tree.type(node) === 'attribute_item') return;
  const isTyped = tree.type(node) === 'parameter';
  const pattern = isTyped ? tree.field(node, 'pattern') : node;
  const written = isTyped ? tree.field(node, 'type') : 0;
  const declared = walk.type(written);
  if (tree.type(node) === 'self_parameter' || tree.type(pattern) === 'self') {
    const self = isTyped ? declared : (walk.owner?.self ?? 0);
    bindLocal(walk, facts.define('self', Kind.variable, Space.value, self));
    return;
  }
  // For `f: F` with `F: Fn(A)`, it is the signature that a closure needs.
  const bound = written && bounds?.get(tree.text(written));
  const isSignature = bound && facts.declarationOf(bound) !== undefined;
  const isPlain = tree.type(pattern) === 'identifier';
  const parameter = facts.define(
    isPlain ? nameIn(walk, pattern) : '',
    Kind.parameter,
    Space.value,
    isSignature ? bound : declared,
    inferred,
  );
  if (isPlain) bindLocal(walk, parameter);
  else readPattern(walk, pattern, facts.termFor(parameter));
}
