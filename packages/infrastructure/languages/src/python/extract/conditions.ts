import { Op, type Term } from '@codegenie/graph/facts';
import {
  assume,
  type Condition,
  conjunction,
  disjunction,
  negation,
  type Proof,
  proving,
} from '../../conditions.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { firstArgument, lastName } from './syntax.ts';
import type { Walk } from './walk.ts';

/** Reads an expression, and says what its truth or falsehood proves. */
export function readCondition(walk: Walk, node: SyntaxNode): Condition {
  const { tree, facts } = walk;
  switch (tree.type(node)) {
    case 'parenthesized_expression':
      return readCondition(walk, tree.first(node));
    case 'not_operator':
      return negation(readCondition(walk, tree.first(node)));
    case 'boolean_operator': {
      const isAnd = tree.text(tree.field(node, 'operator')) === 'and';
      const first = readCondition(walk, tree.field(node, 'left'));
      const second = given(walk, isAnd ? first.ifTrue : first.ifFalse, () =>
        readCondition(walk, tree.field(node, 'right')),
      );
      return isAnd ? conjunction(first, second) : disjunction(facts.terms, first, second);
    }
    default: {
      const value = walk.expression(node);
      const tested = firstArgument(tree, node);
      if (tree.type(tested) !== 'identifier' || facts.terms.opOf(value) !== Op.call)
        return proving(value);
      return proving(value, {
        name: tree.text(tested),
        type: provenBy(walk, lastName(tree, node), value),
      });
    }
  }
}

/** Reads code that runs only where these hold. */
export function given<Result>(walk: Walk, proofs: readonly Proof[], read: () => Result): Result {
  if (proofs.length === 0) return read();
  walk.facts.scopes.enterArm();
  assume(walk.facts, proofs);
  const result = read();
  walk.facts.scopes.leaveArm();
  return result;
}

function provenBy({ facts: { terms } }: Walk, name: string, call: Term): Term {
  if (name !== 'isinstance' && name !== 'issubclass') return terms.add(Op.proven, call);
  const instance = terms.instance(terms.argumentsOf(call)[1] ?? 0, []);
  return name === 'isinstance' ? instance : terms.from(Op.typeOf, instance);
}
