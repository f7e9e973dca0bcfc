import { Op, type Term, Use } from '@codegenie/graph/facts';
import { assume } from '../../conditions.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { isSpecialForm } from './annotations.ts';
import { readAssignment } from './assignments.ts';
import { bindTarget } from './bindings.ts';
import { readCall } from './calls.ts';
import { given, readCondition } from './conditions.ts';
import { readLambda } from './functions.ts';
import { itemOf, nameTerm } from './references.ts';
import { isClassName, lastName } from './syntax.ts';
import { INLINE, type Walk } from './walk.ts';

const OPERATOR_METHODS = new Map([
  ['+', '__add__'],
  ['-', '__sub__'],
  ['*', '__mul__'],
  ['/', '__truediv__'],
  ['%', '__mod__'],
  ['@', '__matmul__'],
  ['&', '__and__'],
  ['**', '__pow__'],
]);

const BUILTIN_GENERICS = new Set(['list', 'dict', 'set', 'frozenset']);

/** Notes the sites in an expression, and returns its term. The commonest kinds come first. */
export function readExpression(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const { terms } = walk.facts;
  switch (tree.type(node)) {
    case 'identifier':
    case 'attribute':
      return nameTerm(walk, node, Use.read);
    case 'string':
      readInterpolations(walk, node);
      return terms.builtin('str');
    case 'call':
      return readCall(walk, node);
    case '':
    case 'none':
    case 'true':
    case 'false':
      return 0;
    case 'integer':
      return terms.builtin('int');
    case 'subscript':
      return readSubscript(walk, node);
    case 'tuple':
    case 'expression_list':
      return terms.tuple(readAll(walk, node), 'tuple');
    case 'list':
    case 'set':
      return terms.builtin(tree.type(node), [terms.either(readAll(walk, node))]);
    case 'dictionary':
      return readDictionary(walk, tree.children(node));
    case 'binary_operator':
      return readOperation(walk, node);
    case 'boolean_operator':
    case 'not_operator':
      return readCondition(walk, node).value;
    case 'parenthesized_expression':
      return walk.expression(tree.first(node));
    default:
      return readRarer(walk, node);
  }
}

function readRarer(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const { terms } = walk.facts;
  switch (tree.type(node)) {
    case 'await':
      return terms.from(Op.awaited, walk.expression(tree.first(node)));
    case 'conditional_expression':
      return readChoice(walk, node);
    case 'lambda':
      return readLambda(walk, node);
    case 'list_comprehension':
      return readComprehension(walk, node, (body) =>
        terms.builtin('list', [walk.expression(body)]),
      );
    case 'set_comprehension':
      return readComprehension(walk, node, (body) => terms.builtin('set', [walk.expression(body)]));
    case 'generator_expression':
      return readComprehension(walk, node, (body) =>
        terms.builtin('Iterator', [walk.expression(body)]),
      );
    case 'dictionary_comprehension':
      return readComprehension(walk, node, (body) => readDictionary(walk, [body]));
    case 'keyword_argument':
      return walk.expression(tree.field(node, 'value'));
    case 'list_splat':
      return itemOf(walk, walk.expression(tree.first(node)));
    case 'assignment':
      return readAssignment(walk, node, 0);
    case 'named_expression': {
      const value = walk.expression(tree.field(node, 'value'));
      bindTarget(walk, tree.first(node), value);
      return value;
    }
    case 'yield': {
      const value = walk.expression(tree.first(node));
      const delegates = /^yield\s+from\b/.test(
        walk.text.slice(tree.start(node), tree.start(node) + 20),
      );
      walk.frame.yielded.push(delegates ? itemOf(walk, value) : value);
      return 0;
    }
    case 'concatenated_string':
      return readAll(walk, node)[0] ?? 0;
    default:
      for (let child = tree.first(node); child; child = tree.next(child)) walk.statement(child);
      return 0;
  }
}

function readAll(walk: Walk, node: SyntaxNode): Term[] {
  const { tree } = walk;
  const values = [];
  for (let child = tree.first(node); child; child = tree.next(child))
    values.push(walk.expression(child));
  return values;
}

function readInterpolations(walk: Walk, string: SyntaxNode): void {
  const { tree } = walk;
  for (let part = tree.next(tree.first(string)); part; part = tree.next(part)) {
    if (tree.type(part) === 'interpolation') readAll(walk, part);
  }
}

/** Brackets after a type give it arguments. After anything else they take an item. */
function readSubscript(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const { terms } = walk.facts;
  const head = tree.first(node);
  const name =
    tree.type(head) === 'identifier' || tree.type(head) === 'attribute' ? lastName(tree, head) : '';
  const index = tree.next(head);
  const isType =
    isClassName(name) ||
    (tree.type(head) === 'identifier' && (BUILTIN_GENERICS.has(name) || isSpecialForm(name)));
  if (isType) return terms.from(Op.typeOf, walk.type(node));
  const [value = 0] = readAll(walk, node);
  if (tree.type(index) === 'slice') return value;
  const item = terms.callMember(value, '__getitem__');
  return tree.type(index) === 'integer'
    ? walk.facts.firstKnown(terms.member(value, tree.text(index)), item)
    : item;
}

function readDictionary(walk: Walk, entries: readonly SyntaxNode[]): Term {
  const { tree } = walk;
  const { terms } = walk.facts;
  const keys = [];
  const values = [];
  for (const entry of entries) {
    const first = walk.expression(tree.first(entry));
    if (tree.type(entry) !== 'pair') continue;
    keys.push(first);
    values.push(walk.expression(tree.next(tree.first(entry))));
  }
  return terms.builtin('dict', [terms.either(keys), terms.either(values)]);
}

/** A long sum leans left, and is read in a loop so that it needs no deep stack. */
function readOperation(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const { terms } = walk.facts;
  const chain = [];
  let left = node;
  for (; tree.type(left) === 'binary_operator'; left = tree.field(left, 'left')) chain.push(left);
  let value = walk.expression(left);
  for (const operation of chain.reverse()) {
    const right = walk.expression(tree.field(operation, 'right'));
    const operator = tree.text(tree.field(operation, 'operator'));
    const method = OPERATOR_METHODS.get(operator);
    if (operator === '|') value = terms.either([value, right]);
    else value = method ? terms.callMember(value, method) : 0;
  }
  return value;
}

function readChoice(walk: Walk, node: SyntaxNode): Term {
  const [whenTrue = 0, test = 0, whenFalse = 0] = walk.tree.children(node);
  const { ifTrue, ifFalse } = readCondition(walk, test);
  return walk.facts.terms.either([
    given(walk, ifTrue, () => walk.expression(whenTrue)),
    given(walk, ifFalse, () => walk.expression(whenFalse)),
  ]);
}

function readComprehension(
  walk: Walk,
  node: SyntaxNode,
  readBody: (body: SyntaxNode) => Term,
): Term {
  const { tree, facts } = walk;
  const body = tree.first(node);
  facts.scopes.open(INLINE);
  for (let clause = tree.next(body); clause; clause = tree.next(clause)) {
    if (tree.type(clause) === 'for_in_clause') {
      const isAsync = walk.text.startsWith('async', tree.start(clause));
      const item = itemOf(walk, walk.expression(tree.field(clause, 'right')), isAsync);
      bindTarget(walk, tree.field(clause, 'left'), item);
    } else assume(facts, readCondition(walk, tree.first(clause)).ifTrue);
  }
  const value = readBody(body);
  facts.scopes.close();
  return value;
}
