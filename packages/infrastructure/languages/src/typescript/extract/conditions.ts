import { Op, type Term } from '@codegenie/graph/facts';
import type { Expression, LogicalExpression } from 'oxc-parser';
import {
  assume,
  type Condition,
  conjunction,
  disjunction,
  negation,
  type Proof,
  proving,
} from '../../conditions.ts';
import { BLOCK, type Walk } from './walk.ts';

/** Reads an expression, and says what its truth or falsehood proves. */
export function readCondition(walk: Walk, node: Expression, expected: Term = 0): Condition {
  const { terms } = walk.facts;
  if (node.type === 'LogicalExpression') return readLogical(walk, node, expected);
  if (node.type === 'UnaryExpression' && node.operator === '!')
    return negation(readCondition(walk, node.argument));
  if (
    node.type === 'BinaryExpression' &&
    node.operator === 'instanceof' &&
    node.left.type === 'Identifier'
  ) {
    walk.expression(node.left);
    return proving(0, {
      name: node.left.name,
      type: terms.from(Op.construct, walk.expression(node.right)),
    });
  }
  const value = walk.expression(node, expected);
  const tested = node.type === 'CallExpression' ? node.arguments[0] : undefined;
  if (tested?.type !== 'Identifier' || terms.opOf(value) !== Op.call) return proving(value);
  return proving(value, { name: tested.name, type: terms.add(Op.proven, value) });
}

/** Reads code that runs only where these hold. */
export function given<Result>(
  { facts }: Walk,
  proofs: readonly Proof[],
  read: () => Result,
): Result {
  if (proofs.length === 0) return read();
  facts.scopes.open(BLOCK);
  assume(facts, proofs);
  const result = read();
  facts.scopes.close();
  return result;
}

function readLogical(
  walk: Walk,
  { left, right, operator }: LogicalExpression,
  expected: Term,
): Condition {
  const isAnd = operator === '&&';
  const first = readCondition(walk, left, isAnd ? 0 : expected);
  const second = given(walk, isAnd ? first.ifTrue : first.ifFalse, () =>
    readCondition(walk, right, expected),
  );
  return isAnd ? conjunction(first, second) : disjunction(walk.facts.terms, first, second);
}
