import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Protocol,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { BindingIdentifier, Expression, Node, ObjectPattern } from 'oxc-parser';
import { keyName, nameStart } from './syntax.ts';
import type { Walk } from './walk.ts';

/** Does what a pattern does with one of its names, given the part of the value that goes to it. */
export type Receive = (name: BindingIdentifier, value: Term) => void;

/** Takes a value apart as a pattern says, in a declaration or in an assignment. */
export function destructure(walk: Walk, pattern: Node | null, value: Term, receive: Receive): void {
  const { terms } = walk.facts;
  switch (pattern?.type) {
    case undefined:
      return;
    case 'Identifier':
      receive(pattern as BindingIdentifier, value);
      return;
    case 'AssignmentPattern':
      destructure(
        walk,
        pattern.left,
        terms.either([value, walk.expression(pattern.right, value)]),
        receive,
      );
      return;
    case 'ObjectPattern':
      destructureObject(walk, pattern as ObjectPattern, value, receive);
      return;
    case 'ArrayPattern':
      for (const [position, element] of pattern.elements.entries()) {
        const isRest = element?.type === 'RestElement';
        destructure(walk, element, isRest ? value : terms.member(value, String(position)), receive);
      }
      return;
    case 'RestElement':
      destructure(walk, pattern.argument, value, receive);
      return;
    default:
      walk.expression(pattern as Expression);
  }
}

function destructureObject(
  walk: Walk,
  pattern: ObjectPattern,
  value: Term,
  receive: Receive,
): void {
  for (const property of pattern.properties) {
    if (property.type === 'RestElement') {
      destructure(walk, property, value, receive);
      continue;
    }
    const { key, computed } = property;
    const name = keyName(key, computed);
    const use = walk.facts.terms.opOf(value) === Op.module ? Use.importName : Use.read;
    if (name === undefined) walk.expression(key as Expression);
    const part = name === undefined ? 0 : walk.facts.useMember(use, value, name, nameStart(key));
    destructure(walk, property.value, part, receive);
  }
}

/** Declares a variable that is no node of the graph. */
function declareLocal(walk: Walk, name: string, value: Term, flags = 0): DeclarationIndex {
  const declaration = walk.facts.declare(
    name,
    Kind.variable,
    Space.value | flags | forwarding(walk, value),
  );
  walk.facts.set(declaration, Declared.value, value);
  return declaration;
}

export function bindLocals(walk: Walk, pattern: Node | null, value: Term): void {
  destructure(walk, pattern, value, ({ name }, part) =>
    walk.facts.bind(declareLocal(walk, name, part)),
  );
}

/** A variable that is given a name's value holds that very thing, until something is assigned. */
export function forwarding({ facts }: Walk, value: Term): number {
  const op = facts.terms.opOf(value);
  return op === Op.free || op === Op.member || op === Op.declared ? Flag.forwards : 0;
}

export function itemOf(walk: Walk, collection: Term): Term {
  return walk.facts.terms.member(collection, Protocol.item);
}
