import { Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type {
  Decorator,
  Expression,
  JSXElementName,
  MemberExpression,
  Node,
  TSTypeAnnotation,
  TSTypeParameterInstantiation,
} from 'oxc-parser';
import { itemOf } from './patterns.ts';
import { keyName, nameStart } from './syntax.ts';
import type { Walk } from './walk.ts';

/** The term of an expression, whose last name, if it ends in one, is put to this use. */
export function nameTerm(walk: Walk, node: Expression, use: Use): Term {
  switch (node.type) {
    case 'Identifier':
      return walk.facts.use(use, node.name, node.start);
    case 'MemberExpression':
      return memberTerm(walk, node, use);
    case 'TSNonNullExpression':
    case 'ChainExpression':
      return nameTerm(walk, node.expression, use);
    default:
      return walk.expression(node);
  }
}

export function memberTerm(walk: Walk, node: MemberExpression, use: Use): Term {
  const object = walk.expression(node.object);
  const { property } = node;
  const name = keyName(property, node.computed);
  if (name === undefined) {
    walk.expression(property as Expression);
    return itemOf(walk, object);
  }
  const isPosition = property.type === 'Literal' && typeof property.value === 'number';
  return isPosition
    ? walk.facts.terms.member(object, name)
    : walk.facts.useMember(use, object, name, nameStart(property));
}

/** A name such as `a.b.C` in a type. What stands before a dot is a namespace, or in `typeof` a value. */
export function qualifiedTerm(walk: Walk, node: Node, use: Use, space: number, from?: Term): Term {
  const { facts } = walk;
  const outerSpace = space === Space.value ? space : Space.namespace;
  if (node.type === 'Identifier') {
    if (from !== undefined) return facts.useMember(use, from, node.name, node.start, space);
    return node.name === 'this' ? walk.frame.self : facts.use(use, node.name, node.start, space);
  }
  if (node.type !== 'TSQualifiedName' && node.type !== 'MemberExpression') {
    return node.type === 'ThisExpression' ? walk.frame.self : 0;
  }
  const [left, right] =
    node.type === 'TSQualifiedName' ? [node.left, node.right] : [node.object, node.property];
  return qualifiedTerm(
    walk,
    right,
    use,
    space,
    qualifiedTerm(walk, left, Use.read, outerSpace, from),
  );
}

/** Rendering a component is a call of it. A tag in lower case is an element of the platform. */
export function componentTerm(walk: Walk, node: JSXElementName, use: Use, isTag = true): Term {
  if (node.type === 'JSXMemberExpression') {
    const object = componentTerm(walk, node.object, Use.read, false);
    return walk.facts.useMember(use, object, node.property.name, node.property.start);
  }
  if (node.type !== 'JSXIdentifier') return 0;
  if (node.name === 'this') return walk.frame.self;
  return isTag && /^[a-z]|-/.test(node.name) ? 0 : walk.facts.use(use, node.name, node.start);
}

export function typeArgumentsOf(
  walk: Walk,
  list: TSTypeParameterInstantiation | null | undefined,
): Term[] {
  return list ? list.params.map((type) => walk.type(type)) : [];
}

export function applied(
  walk: Walk,
  generic: Term,
  list: TSTypeParameterInstantiation | null | undefined,
): Term {
  if (!list) return generic;
  const { terms } = walk.facts;
  return terms.from(Op.apply, generic, terms.list(typeArgumentsOf(walk, list)));
}

export function annotationOf(walk: Walk, node: Node): Term {
  const { typeAnnotation } = node as { typeAnnotation?: TSTypeAnnotation | null };
  return typeAnnotation ? walk.type(typeAnnotation.typeAnnotation) : 0;
}

/** Applying a decorator is a call of it. One that is itself a call is that call. */
export function readDecorators(walk: Walk, decorators: readonly Decorator[] | undefined): void {
  if (decorators?.length)
    for (const { expression } of decorators) nameTerm(walk, expression, Use.call);
}

/** A literal that stays itself, where it can tell overloads apart. */
export function exactly(walk: Walk, node: Expression): Term {
  const type = walk.expression(node);
  const isExact =
    node.type === 'Literal' && type !== 0 && node.value !== null && typeof node.value !== 'object';
  return isExact ? walk.facts.terms.literal(type, String(node.value)) : type;
}
