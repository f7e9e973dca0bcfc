import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { ancestryOf } from './ancestry.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { rootClassOf } from './members.ts';
import { boundOf } from './type-parameters.ts';
import type { Combination, Instance, Outside, Value } from './values.ts';

/** How far a value is from a type. Steps up its ancestry count one each. */
export const EXACT = 0;
const TO_ANYTHING = 100;
const CONVERTED = 200;
export const NEVER = Infinity;
export const UNKNOWN = -1;

export function distance(
  value: Value | undefined,
  type: Value | undefined,
  evaluator: Evaluator,
): number {
  if (!value || !type) return UNKNOWN;
  if (value.is === 'variable' && type.is === 'variable' && value.of === type.of) return EXACT;
  const actual = erased(value, evaluator);
  const wanted = erased(type, evaluator);
  if (actual?.is === 'either' || actual?.is === 'both') return fromParts(actual, wanted, evaluator);
  if (wanted?.is === 'both') return distance(actual, wanted.parts[0], evaluator);
  if (wanted?.is !== 'instance' && wanted?.is !== 'outside') return UNKNOWN;
  if (actual?.is === 'function') return fromFunction(actual.of, wanted, evaluator);
  if (actual?.is === 'outside') return fromOutside(actual, wanted, evaluator);
  return actual?.is === 'instance' ? fromInstance(actual, wanted, evaluator) : UNKNOWN;
}

function fromParts(
  { is, parts }: Combination,
  type: Value | undefined,
  evaluator: Evaluator,
): number {
  // Where objects and primitives meet, as in a sum with a string, the objects decide.
  const objects = parts.filter((part) => !isPrimitive(part));
  const all = (objects.length > 0 ? objects : parts).map((part) => distance(part, type, evaluator));
  if (all.includes(UNKNOWN)) return UNKNOWN;
  return is === 'both' ? Math.min(...all) : Math.max(...all);
}

/** A type parameter counts as its bound. */
function erased(value: Value, evaluator: Evaluator): Value | undefined {
  let known: Value | undefined = value;
  for (let steps = 0; known?.is === 'variable' && steps < 4; steps++)
    known = boundOf(known.of, evaluator) ?? rootClassOf(known.of.unit, evaluator);
  return known;
}

function isRoot(type: Instance | Outside, evaluator: Evaluator): boolean {
  return (
    type.is === 'instance' &&
    type.of.unit.isPrelude &&
    type.of === rootClassOf(type.of.unit, evaluator)?.of
  );
}

function fromFunction(given: Declaration, type: Instance | Outside, evaluator: Evaluator): number {
  if (type.is === 'outside') return UNKNOWN;
  const { unit } = type.of;
  const query = { name: unit.rules.callName, space: Space.value, unit };
  const signature = evaluator.memberValue(type, query);
  if (signature?.is !== 'function')
    return type.of.kind === Kind.interface && type.of.bases !== 0 && !unit.isPrelude
      ? UNKNOWN
      : NEVER;
  evaluator.cells.note(signature.of.key);
  const isLiteral = given.name === '';
  return isLiteral && given.parameters().length !== signature.of.parameters().length
    ? NEVER
    : UNKNOWN;
}

function fromOutside(actual: Outside, type: Instance | Outside, evaluator: Evaluator): number {
  if (actual.name === '') return UNKNOWN;
  if (type.is === 'outside') return actual.name === type.name ? EXACT : UNKNOWN;
  if (isRoot(type, evaluator)) return TO_ANYTHING;
  return type.of.unit.isPrelude && !type.of.has(Flag.sealed) ? UNKNOWN : NEVER;
}

function fromInstance(actual: Instance, type: Instance | Outside, evaluator: Evaluator): number {
  const direct = upwards(actual, type, evaluator);
  const { of } = actual;
  if (direct !== NEVER || !of.members().has(Protocol.converts)) return direct;
  const query = { name: Protocol.converts, space: Space.all, unit: of.unit };
  const converted = evaluator.memberValue(actual, query);
  const rest = converted?.is === 'instance' ? upwards(converted, type, evaluator) : NEVER;
  return rest === UNKNOWN ? rest : CONVERTED + rest;
}

function upwards(actual: Instance, type: Instance | Outside, evaluator: Evaluator): number {
  const { of } = actual;
  if (type.is === 'instance' && of === type.of) return betweenItems(actual, type, evaluator);
  if (isRoot(type, evaluator)) return of.has(Flag.primitive) ? NEVER : TO_ANYTHING;
  const ancestry = ancestryOf(of, evaluator);
  const position = ancestry.findIndex((each) => isSameClass(each, type));
  if (position !== -1) return position + 1;
  // What is from elsewhere may have more ancestors from elsewhere.
  const isVague = (each: Instance | Outside): boolean =>
    each.is === 'outside' || (each.of.unit.isPrelude && !each.of.has(Flag.sealed));
  if (isRoot(actual, evaluator) || !isVague(type)) return NEVER;
  return [actual, ...(of.has(Flag.sealed) ? [] : ancestry)].some(isVague) ? UNKNOWN : NEVER;
}

/** The prelude may name an ancestor from a package that it does not stand for. */
function isSameClass(ancestor: Instance | Outside, type: Instance | Outside): boolean {
  if (type.is === 'instance') return ancestor.is === 'instance' && ancestor.of === type.of;
  if (ancestor.is === 'outside') return ancestor.name === type.name;
  return ancestor.of.unit.isPrelude && ancestor.of.name === type.name;
}

/** Arrays differ by their items, which are never converted. Other type arguments are not looked at. */
function betweenItems(actual: Instance, type: Instance, evaluator: Evaluator): number {
  const [item, wanted] = [actual.bindings[0]?.value, type.bindings[0]?.value];
  const { of } = actual;
  if (!of.unit.isPrelude || !of.has(Flag.sealed) || !of.members().has(Protocol.item)) return EXACT;
  const found = distance(item, wanted, evaluator);
  return found > EXACT && (isPrimitive(item) || isPrimitive(wanted)) ? NEVER : found;
}

function isPrimitive(value: Value | undefined): boolean {
  return value?.is === 'instance' && value.of.has(Flag.primitive);
}
