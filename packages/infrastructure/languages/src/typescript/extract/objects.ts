import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type {
  Expression,
  ObjectExpression,
  ObjectMethodProperty,
  ObjectProperty,
} from 'oxc-parser';
import { describe } from './describe.ts';
import { forwarding } from './patterns.ts';
import { isFunction, keyName, nameStart } from './syntax.ts';
import { inDeclaration, type Walk } from './walk.ts';

const MANY_MEMBERS = 16;
const MEMBER = Space.value | Flag.member;

/**
 * An object literal. Its methods are symbols. Its other members matter only for what they hold,
 * unless other files import them by name.
 */
export function readObject(walk: Walk, node: ObjectExpression, context: Term): Term {
  const { facts } = walk;
  // Each member asks for the expected type, which a variable remembers.
  const expected = context && node.properties.length > MANY_MEMBERS ? facts.held(context) : context;
  const { current } = facts;
  const object = facts.declare('', Kind.object, Space.value);
  const self = facts.termFor(object);
  const spreads: Term[] = [];
  facts.current = object;
  const lastSpread = node.properties.findLast(({ type }) => type === 'SpreadElement')?.start ?? 0;
  for (const property of node.properties) {
    if (property.type === 'SpreadElement')
      spreads.push(walk.expression(property.argument, expected));
    else
      readProperty(
        walk,
        property,
        self,
        expected,
        property.start < lastSpread ? MEMBER | Flag.yields : MEMBER,
        node === walk.exportedObject,
      );
  }
  facts.current = current;
  facts.addBases(object, spreads.reverse());
  return self;
}

function readProperty(
  walk: Walk,
  property: ObjectProperty | ObjectMethodProperty,
  self: Term,
  expectedObject: Term,
  flags: number,
  isExported: boolean,
): void {
  const { facts } = walk;
  const { key, value } = property;
  const name = keyName(key, property.computed);
  if (name === undefined) {
    walk.expression(key as Expression);
    walk.expression(value);
    return;
  }
  const nameAt = nameStart(key);
  const expected = facts.terms.member(expectedObject, name);
  if (isFunction(value)) {
    const isSymbol = !walk.isPassing;
    const accessor =
      property.kind === 'init' ? 0 : Flag.continues | (property.kind === 'get' ? Flag.getter : 0);
    const naming = {
      name,
      nameAt,
      outer: property,
      flags: flags | accessor,
      isMethod: true,
      isSymbol,
      expected,
      self,
    };
    const method = walk.named(value, naming) as DeclarationIndex;
    if (expected)
      inDeclaration(walk, method, () =>
        facts.site(isSymbol ? Use.fulfil : Use.mayRead, expected, name, nameAt),
      );
    return;
  }
  if (expected) facts.site(Use.mayRead, expected, name, nameAt);
  if (value.type === 'Literal' && !isExported) return;
  const member = facts.declare(name, Kind.field, flags);
  // A name that is only passed on is a symbol where it is defined.
  if (isExported && value.type !== 'Identifier') describe(walk, member, property, nameAt, key.end);
  const held = inDeclaration(walk, member, () => walk.expression(value, expected));
  facts.set(member, Declared.value, held);
  if (facts.terms.opOf(held) !== Op.unknown) facts.flag(member, forwarding(walk, held));
}
