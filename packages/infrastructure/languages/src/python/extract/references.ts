import { Op, type Term, type Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

/** The term of an expression, whose last name, if it ends in one, is put to this use. */
export function nameTerm(walk: Walk, node: SyntaxNode, use: Use): Term {
  const { tree, facts } = walk;
  const type = tree.type(node);
  if (type === 'identifier') return facts.use(use, tree.text(node), tree.start(node));
  if (type !== 'attribute') return walk.expression(node);
  const first = tree.first(node);
  const object = walk.expression(first);
  const attribute = tree.next(first);
  const name = tree.text(attribute);
  if (name === '__class__') return facts.terms.from(Op.typeOf, object);
  return facts.useMember(use, object, name, tree.start(attribute));
}

/** What a loop over a value gives. */
export function itemOf({ facts: { terms } }: Walk, iterable: Term, isAsync = false): Term {
  if (!isAsync) return terms.callMember(terms.callMember(iterable, '__iter__'), '__next__');
  return terms.from(
    Op.awaited,
    terms.callMember(terms.callMember(iterable, '__aiter__'), '__anext__'),
  );
}

/** A literal that stays itself, where it can tell overloads apart. */
export function exactly(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const type = walk.expression(node);
  const isTruth = tree.type(node) === 'true' || tree.type(node) === 'false';
  const text = isTruth ? tree.type(node) : stringOf(tree, node);
  return text === undefined ? type : facts.terms.literal(type, text);
}
