import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Op,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { AssignmentExpression, Expression, MemberExpression, Node } from 'oxc-parser';
import { exportMember, exportWhole, isExports, isModuleExports } from './commonjs.ts';
import { describe } from './describe.ts';
import { docTypesAbove } from './jsdoc.ts';
import { destructure, forwarding } from './patterns.ts';
import { memberTerm } from './references.ts';
import { isFunction, isName, keyName, nameStart, propertyOf } from './syntax.ts';
import type { FieldOwner, Walk } from './walk.ts';

export function readAssignment(walk: Walk, node: AssignmentExpression): Term {
  const { left, right, operator } = node;
  const { facts } = walk;
  if (operator !== '=' && operator !== '??=' && operator !== '||=') {
    walk.expression(left as Expression);
    return walk.expression(right);
  }
  if (left.type === 'MemberExpression') return assignMember(walk, node, left);
  if (isName(left, 'exports')) return walk.expression(right);
  if (left.type === 'Identifier') {
    const target = facts.use(Use.read, left.name, left.start);
    const value = walk.expression(
      right,
      walk.isTyped && (isFunction(right) || right.type === 'ObjectExpression') ? target : 0,
    );
    facts.assign(target, value);
    return operator === '=' ? value : facts.terms.either([target, value]);
  }
  const value = walk.expression(right);
  assignPattern(walk, left, value);
  return value;
}

export function assignPattern(walk: Walk, pattern: Node, value: Term): void {
  const { facts } = walk;
  destructure(walk, pattern, value, ({ name, start }, part) =>
    facts.assign(facts.use(Use.read, name, start), part),
  );
}

function assignMember(walk: Walk, node: AssignmentExpression, left: MemberExpression): Term {
  const { right } = node;
  if (isModuleExports(left)) return exportWhole(walk, right, node);
  const name = keyName(left.property, left.computed);
  const { fieldOwner } = walk.frame;
  if (name !== undefined) {
    if (isExports(left.object))
      return exportMember(walk, name, nameStart(left.property), right, node);
    const declared =
      left.object.type === 'ThisExpression'
        ? fieldOwner && assignField(walk, node, left, name, fieldOwner)
        : attach(walk, node, left, name);
    if (declared !== undefined) return declared;
  }
  const target = memberTerm(walk, left, Use.read);
  return walk.expression(right, target);
}

/** `this.name = value`, where that is what declares the field or tells what it holds. */
function assignField(
  walk: Walk,
  node: AssignmentExpression,
  left: MemberExpression,
  name: string,
  owner: FieldOwner,
): Term | undefined {
  const { facts } = walk;
  const { right } = node;
  const isKnown = owner.members.get(name);
  const isRebinding = right.type === 'CallExpression' && propertyOf(right.callee) === 'bind';
  if (isKnown || (isKnown === undefined && (walk.isTyped || isRebinding))) return undefined;
  const nameAt = nameStart(left.property);
  const flags = Space.value | Flag.member | Flag.continues;
  const { declaration: parent } = owner;
  const method = walk.named(right, {
    name,
    nameAt,
    outer: node,
    flags,
    isMethod: true,
    parent,
    self: walk.frame.self,
  });
  if (method !== undefined) return facts.termFor(method);
  const field = facts.declare(name, Kind.field, flags | Flag.yields, parent);
  describe(walk, field, node, nameAt, left.end);
  const value = walk.expression(right);
  facts.set(field, Declared.type, docTypesAbove(walk, node)?.type() ?? 0);
  facts.set(field, Declared.value, value);
  return value;
}

/** `A.prototype.name = value` and `a.name = value`, which add a member to what the file declares. */
function attach(
  walk: Walk,
  node: AssignmentExpression,
  left: MemberExpression,
  name: string,
): Term | undefined {
  const { facts } = walk;
  const { right } = node;
  const isOnPrototype = propertyOf(left.object) === 'prototype';
  const base = isOnPrototype ? (left.object as MemberExpression).object : left.object;
  const isDefinition =
    isFunction(right) || right.type === 'ClassExpression' || right.type === 'Identifier';
  const owner =
    walk.frame.isTopLevel || (isOnPrototype && isDefinition) ? ownerTerm(walk, base) : undefined;
  if (owner === undefined) return undefined;
  if (name === 'prototype') return inherit(walk, owner, right);

  const nameAt = nameStart(left.property);
  const self = isOnPrototype ? facts.terms.add(Op.construct, owner) : owner;
  const expected = walk.isTyped ? facts.terms.member(self, name) : 0;
  const named = walk.named(right, {
    name,
    nameAt,
    outer: node,
    flags: 0,
    isMethod: true,
    self,
    expected,
  });
  const member = named ?? facts.declare(name, Kind.field, 0);
  if (named === undefined) {
    facts.useMember(Use.mayRead, self, name, nameAt);
    const value = walk.expression(right, expected);
    facts.set(member, Declared.value, value);
    facts.flag(member, forwarding(walk, value));
  }
  if (walk.frame.isTopLevel) walk.assigned.set(spelling(walk, left), member);
  facts.whenBound(() => adopt(walk, owner, member, isOnPrototype, named !== undefined));
  return facts.termFor(member);
}

function ownerTerm(walk: Walk, base: Expression): Term | undefined {
  if (base.type === 'Identifier') return walk.facts.use(Use.read, base.name, base.start);
  const assigned =
    base.type === 'MemberExpression' ? walk.assigned.get(spelling(walk, base)) : undefined;
  if (assigned === undefined) return undefined;
  walk.expression(base);
  return walk.facts.termFor(assigned);
}

function spelling({ text }: Walk, { start, end }: Node): string {
  return text.slice(start, end).replace(/^module\./, '');
}

function adopt(
  walk: Walk,
  owner: Term,
  member: DeclarationIndex,
  isOnPrototype: boolean,
  isDefinition: boolean,
): void {
  const { facts } = walk;
  const parent = facts.declarationOf(owner);
  if (parent === undefined || parent === MODULE) return;
  // After `const api = module.exports`, what is added to the one is added to the other.
  if (facts.declarationOf(facts.get(parent, Declared.value)) === MODULE) {
    facts.flag(member, Space.value | Flag.exported);
    facts.adopt(MODULE, member);
    return;
  }
  const kind = facts.get(parent, Declared.kind);
  const hasStatics = kind === Kind.function || kind === Kind.class;
  // A declared type has its own members, of which this is only an assignment.
  if (!hasStatics && facts.get(parent, Declared.type) !== 0) return;
  if (kind === Kind.class && !isDefinition && walk.isTyped) return;
  facts.flag(member, hasStatics && !isOnPrototype ? Space.static : Space.value);
  facts.adopt(parent, member);
}

/** `A.prototype = value` makes the instances of `A` inherit from that value. */
function inherit(walk: Walk, owner: Term, value: Expression): Term {
  const { facts } = walk;
  const base = walk.expression(value);
  facts.whenBound(() => {
    const declaration = facts.declarationOf(owner);
    if (declaration) facts.addBases(declaration, [base]);
  });
  return base;
}
