import { Op, type Term, Use } from '@codegenie/graph/facts';
import type {
  Argument,
  CallExpression,
  Expression,
  JSXElement,
  JSXFragment,
  NewExpression,
} from 'oxc-parser';
import { requireTerm } from './commonjs.ts';
import { itemOf } from './patterns.ts';
import { applied, componentTerm, exactly, nameTerm } from './references.ts';
import { openRoute } from './routes.ts';
import { propertyOf } from './syntax.ts';
import { openTest } from './tests.ts';
import type { Walk } from './walk.ts';

export function readCall(walk: Walk, node: CallExpression | NewExpression): Term {
  const { facts } = walk;
  const { terms, current } = facts;
  const isNew = node.type === 'NewExpression';
  const required = isNew ? 0 : requireTerm(walk, node);
  if (required) return required;
  if (node.callee.type === 'Super') return readSuperCall(walk, node);

  const callee = calleeTerm(walk, node.callee);
  const call = terms.from(
    isNew ? Op.construct : Op.call,
    applied(walk, callee, node.typeArguments),
  );
  if (!isNew && node.arguments.length > 0)
    facts.current =
      (node.arguments.length > 1 ? openTest(walk, node) : undefined) ??
      openRoute(walk, node) ??
      current;
  readArguments(walk, call, node.arguments);
  facts.current = current;
  return propertyOf(node.callee) === 'bind' ? (terms.receiverOf(callee) ?? call) : call;
}

/** `f.call(…)` and `f.apply(…)` run `f`, and give what it does. */
function calleeTerm(walk: Walk, callee: Expression): Term {
  const name = propertyOf(callee);
  if (callee.type !== 'MemberExpression' || (name !== 'call' && name !== 'apply'))
    return nameTerm(walk, callee, Use.call);
  const target = nameTerm(walk, callee.object, Use.invoke);
  const member = walk.facts.useMember(Use.call, target, name, callee.property.start);
  return walk.facts.firstKnown(member, target);
}

function readArguments(walk: Walk, call: Term, nodes: readonly Argument[]): void {
  const { terms } = walk.facts;
  const { isPassing } = walk;
  walk.isPassing = !walk.frame.isTopLevel;
  const values: Term[] = [];
  for (const node of nodes) {
    if (node.type === 'SpreadElement') values.push(itemOf(walk, walk.expression(node.argument)));
    else if (node.type === 'Literal') values.push(exactly(walk, node));
    else
      values.push(
        walk.expression(
          node,
          takesContext(node) ? terms.from(Op.argument, call, values.length) : 0,
        ),
      );
  }
  walk.isPassing = isPassing;
  terms.setArguments(call, values);
}

function takesContext({ type }: Argument): boolean {
  return (
    type === 'ArrowFunctionExpression' ||
    type === 'ObjectExpression' ||
    type === 'FunctionExpression' ||
    type === 'ArrayExpression'
  );
}

/** It refers to the constructor of the base class. `extends` already says that it runs. */
function readSuperCall(walk: Walk, node: CallExpression | NewExpression): Term {
  const { terms } = walk.facts;
  const initializer = terms.member(walk.expression(node.callee), 'constructor');
  walk.facts.site(Use.invoke, initializer, 'super', node.start);
  readArguments(walk, terms.from(Op.call, initializer), node.arguments);
  return 0;
}

export function readElement(walk: Walk, node: JSXElement | JSXFragment): Term {
  if (node.type === 'JSXElement') readTag(walk, node);
  for (const child of node.children) {
    if (child.type === 'JSXElement' || child.type === 'JSXFragment') readElement(walk, child);
    else if (child.type !== 'JSXText' && child.expression.type !== 'JSXEmptyExpression') {
      walk.expression(child.expression);
    }
  }
  return 0;
}

function readTag(walk: Walk, { openingElement: tag, closingElement }: JSXElement): void {
  const { facts } = walk;
  const component = applied(walk, componentTerm(walk, tag.name, Use.call), tag.typeArguments);
  const props = facts.terms.from(Op.argument, facts.terms.from(Op.call, component), 0);
  for (const attribute of tag.attributes) {
    if (attribute.type === 'JSXSpreadAttribute') {
      walk.expression(attribute.argument);
      continue;
    }
    const { name, value } = attribute;
    const expected =
      props && name.type === 'JSXIdentifier'
        ? facts.useMember(Use.mayRead, props, name.name, name.start)
        : 0;
    const inner = value?.type === 'JSXExpressionContainer' ? value.expression : value;
    if (inner && inner.type !== 'JSXEmptyExpression') walk.expression(inner, expected);
  }
  if (closingElement && component) componentTerm(walk, closingElement.name, Use.repeat);
}
