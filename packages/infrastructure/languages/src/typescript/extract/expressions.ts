import { MODULE, Op, type Term, Use } from '@codegenie/graph/facts';
import type {
  ArrayExpression,
  BinaryExpression,
  ConditionalExpression,
  Expression,
  Node,
  TSAsExpression,
  TSTypeAssertion,
} from 'oxc-parser';
import { readAssignment } from './assignments.ts';
import { readCall, readElement } from './calls.ts';
import { anonymousClass } from './classes.ts';
import { isModuleExports } from './commonjs.ts';
import { given, readCondition } from './conditions.ts';
import { anonymousFunction } from './functions.ts';
import { readDynamicImport } from './imports.ts';
import { readObject } from './objects.ts';
import { itemOf } from './patterns.ts';
import { applied, memberTerm, nameTerm } from './references.ts';
import type { Walk } from './walk.ts';

/** Notes the sites in an expression, and returns its term. The commonest kinds come first. */
export function readExpression(walk: Walk, node: Expression, expected: Term): Term {
  const { facts } = walk;
  switch (node.type) {
    case 'Identifier':
      if (node.name === 'exports' && !walk.isTyped) return facts.termFor(MODULE);
      return node.name === 'undefined' ? 0 : facts.use(Use.read, node.name, node.start);
    case 'Literal':
      return literal(walk, node.value, 'regex' in node);
    case 'CallExpression':
    case 'NewExpression':
      return readCall(walk, node);
    case 'MemberExpression':
      return isModuleExports(node) ? facts.termFor(MODULE) : memberTerm(walk, node, Use.read);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return anonymousFunction(walk, node, expected);
    case 'ObjectExpression':
      return readObject(walk, node, expected);
    case 'ThisExpression':
      return walk.frame.self;
    case 'ArrayExpression':
      return readArray(walk, node, expected);
    case 'BinaryExpression':
      return readOperands(walk, node as BinaryExpression);
    case 'AssignmentExpression':
      return readAssignment(walk, node);
    case 'AwaitExpression':
      return facts.terms.from(Op.awaited, walk.expression(node.argument));
    case 'LogicalExpression':
      return readCondition(walk, node, expected).value;
    case 'TemplateLiteral':
      for (const inner of node.expressions) walk.expression(inner);
      return facts.terms.builtin('String');
    default:
      return readRarer(walk, node, expected);
  }
}

function readRarer(walk: Walk, node: Expression, expected: Term): Term {
  const { terms } = walk.facts;
  switch (node.type) {
    case 'UnaryExpression':
    case 'UpdateExpression':
      walk.expression(node.argument as Expression);
      return 0;
    case 'ChainExpression':
    case 'TSNonNullExpression':
      return walk.expression(node.expression, expected);
    case 'TSAsExpression':
    case 'TSTypeAssertion':
      return readCast(walk, node, expected);
    case 'ConditionalExpression':
      return readChoice(walk, node, expected);
    case 'JSXElement':
    case 'JSXFragment':
      return readElement(walk, node);
    case 'YieldExpression':
      return readYield(walk, node.argument, node.delegate);
    case 'TSSatisfiesExpression':
      return walk.expression(node.expression, walk.type(node.typeAnnotation));
    case 'TSInstantiationExpression':
      return applied(walk, walk.expression(node.expression), node.typeArguments);
    case 'TaggedTemplateExpression': {
      const tag = applied(walk, nameTerm(walk, node.tag, Use.call), node.typeArguments);
      walk.expression(node.quasi);
      return terms.from(Op.call, tag);
    }
    case 'SequenceExpression':
      return node.expressions.reduce((_, each) => walk.expression(each), 0);
    case 'Super':
      return terms.from(Op.super, walk.frame.self);
    case 'ClassExpression':
      return anonymousClass(walk, node);
    case 'ImportExpression':
      return readDynamicImport(walk, node);
    default:
      return 0;
  }
}

function literal({ facts }: Walk, value: unknown, isPattern: boolean): Term {
  if (typeof value === 'string') return facts.terms.builtin('String');
  if (typeof value === 'number') return facts.terms.builtin('Number');
  if (typeof value === 'boolean') return facts.terms.builtin('Boolean');
  return isPattern ? facts.terms.builtin('RegExp') : 0;
}

function readArray(walk: Walk, { elements }: ArrayExpression, expected: Term): Term {
  const { terms } = walk.facts;
  const expectedItem = itemOf(walk, expected);
  const items: Term[] = [];
  let hasSpread = false;
  for (const element of elements) {
    hasSpread ||= element?.type === 'SpreadElement';
    if (element?.type === 'SpreadElement')
      items.push(itemOf(walk, walk.expression(element.argument)));
    else items.push(element ? walk.expression(element, expectedItem) : 0);
  }
  if (items.length === 0) return terms.builtin('Array');
  return hasSpread || items.length === 1
    ? terms.builtin('Array', [terms.either(items)])
    : terms.tuple(items, 'Array');
}

/** A long sum leans left, and is read in a loop so that it needs no deep stack. */
function readOperands(walk: Walk, node: BinaryExpression): Term {
  const rights: Expression[] = [];
  let left: Node = node;
  for (; left.type === 'BinaryExpression'; left = left.left) rights.push(left.right);
  const first = walk.expression(left as Expression);
  const text = walk.facts.terms.builtin('String');
  let isText = first === text;
  for (let at = rights.length - 1; at >= 0; at--)
    isText = walk.expression(rights[at] as Expression) === text || isText;
  return isText && node.operator === '+' ? text : 0;
}

/** A cast to `any`, or to `const`, takes away nothing of what is known. */
function readCast(walk: Walk, node: TSAsExpression | TSTypeAssertion, expected: Term): Term {
  const type = walk.type(node.typeAnnotation);
  const value = walk.expression(node.expression, type || expected);
  return type || value;
}

function readChoice(walk: Walk, node: ConditionalExpression, expected: Term): Term {
  const { ifTrue, ifFalse } = readCondition(walk, node.test);
  return walk.facts.terms.either([
    given(walk, ifTrue, () => walk.expression(node.consequent, expected)),
    given(walk, ifFalse, () => walk.expression(node.alternate, expected)),
  ]);
}

function readYield(walk: Walk, argument: Expression | null, delegates: boolean): Term {
  const value = argument ? walk.expression(argument) : 0;
  walk.frame.yielded.push(delegates ? itemOf(walk, value) : value);
  return 0;
}
