import { Flag, Kind, Protocol, Space, type TermList } from '../facts/vocabulary.ts';
import { ancestryOf } from './ancestry.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { boundOf, type Hit, memberValue } from './lookup.ts';
import { rootOf } from './members.ts';
import { substitute } from './substitute.ts';
import type { Bindings, Instance, Outside, Target, Value } from './values.ts';

/* Picks among functions of one name by how far each argument is from its parameter. */

/** How far a value is from a type. Steps up its ancestry count one each. */
const EXACT = 0;
const TO_ANYTHING = 100;
const CONVERTED = 200;
const SPREAD = 1000;
const NEVER = Infinity;
const UNKNOWN = -1;

interface Fit {
  readonly function: Declaration;
  readonly types: readonly (Value | undefined)[];
  readonly distances: readonly number[];
  readonly isSpread: boolean;
}

/** Several are left where the types of the arguments are not known well enough to tell. */
export function choose(hit: Hit, unit: Unit, list: TermList, evaluator: Evaluator): Hit {
  const { targets } = hit;
  const isStrict = unit.rules.inheritsOverloads === true;
  const functions = targets.filter(isFunction);
  if (functions.length === 0 || (targets.length === 1 && !isStrict)) return hit;
  const count = unit.facts.lengthOf(list);
  const possible = functions.filter((each) => mayTake(each, count, unit, evaluator));
  const others = targets.filter((each) => !isFunction(each));
  if (possible.length === 0) return isStrict ? { ...hit, targets: others } : hit;
  if (possible.length === 1 && others.length === 0) return { ...hit, targets: possible };

  const given = evaluator.valuesOf(unit, list, Space.value);
  const bindings = hit.from ? (substitute(hit.from, hit.bindings) as Instance).bindings : [];
  const fits = possible
    .map((each) => fitOf(each, given, [...bindings, ...hit.bindings], evaluator))
    .filter(({ distances }) => !distances.includes(NEVER));
  if (fits.length === 0) return { ...hit, targets: others.length > 0 ? others : possible };
  const best = fits.filter((one) => !fits.some((other) => isBetter(other, one, evaluator)));
  return { ...hit, targets: (best.length > 0 ? best : fits).map((fit) => fit.function) };
}

function isFunction(target: Target): target is Declaration {
  return target.is === 'declaration' && (target.isFunction() || target.kind === Kind.test);
}

function mayTake(method: Declaration, count: number, from: Unit, evaluator: Evaluator): boolean {
  evaluator.cells.note(method.key);
  if (method.has(Flag.private) && from.rules.inheritsOverloads && method.unit !== from)
    return false;
  const parameters = method.parameters();
  const isOpen = parameters.at(-1)?.has(Flag.rest);
  return isOpen ? count >= parameters.length - 1 : count === parameters.length;
}

function fitOf(
  method: Declaration,
  given: readonly (Value | undefined)[],
  bindings: Bindings,
  evaluator: Evaluator,
): Fit {
  const parameters = method.parameters();
  const last = parameters.at(-1);
  const measure = (typeOfRest?: Value): Omit<Fit, 'isSpread'> => {
    const types = given.map((_, at) => {
      const parameter = (parameters[at] ?? last) as Declaration;
      const type = (parameter === last && typeOfRest) || evaluator.resultOf(parameter);
      return substitute(type, bindings) ?? type;
    });
    const distances = given.map((value, at) => distance(value, types[at], evaluator));
    return { function: method, types, distances };
  };
  if (!last?.has(Flag.rest)) return { ...measure(), isSpread: false };
  // The remaining arguments may come as one array.
  const isWhole = given.length === parameters.length && given.at(-1) !== undefined;
  const whole = isWhole ? measure(evaluator.valueOfTarget(last, Space.value)) : undefined;
  if (whole && !whole.distances.includes(NEVER)) return { ...whole, isSpread: false };
  const spread = measure();
  const distances = spread.distances.map((each) => (each === UNKNOWN ? each : each + SPREAD));
  return { ...spread, distances, isSpread: true };
}

function isBetter(a: Fit, b: Fit, evaluator: Evaluator): boolean {
  if (a === b || (a.isSpread && !b.isSpread)) return false;
  return isAsGood(a, b, evaluator) && (a.isSpread !== b.isSpread || !isAsGood(b, a, evaluator));
}

function isAsGood(a: Fit, b: Fit, evaluator: Evaluator): boolean {
  return a.distances.every((ours, at) => {
    const theirs = b.distances[at] as number;
    if (ours === UNKNOWN) return theirs === UNKNOWN && isSame(a.types[at], b.types[at], evaluator);
    return theirs === UNKNOWN ? ours === EXACT || b.isSpread : ours <= theirs;
  });
}

function isSame(a: Value | undefined, b: Value | undefined, evaluator: Evaluator): boolean {
  if (a?.is === 'variable' && b?.is === 'variable') return true;
  return a && b ? distance(a, b, evaluator) === EXACT : a === b;
}

function distance(value: Value | undefined, type: Value | undefined, evaluator: Evaluator): number {
  if (!value || !type) return UNKNOWN;
  if (value.is === 'variable' && type.is === 'variable' && value.of === type.of) return EXACT;
  const actual = erased(value, evaluator);
  const wanted = erased(type, evaluator);
  if (actual?.is === 'either' || actual?.is === 'both') {
    const all = actual.parts.map((part) => distance(part, wanted, evaluator));
    if (all.includes(UNKNOWN)) return UNKNOWN;
    return actual.is === 'both' ? Math.min(...all) : Math.max(...all);
  }
  if (wanted?.is === 'both') return distance(actual, wanted.parts[0], evaluator);
  if (wanted?.is !== 'instance' && wanted?.is !== 'outside') return UNKNOWN;
  if (actual?.is === 'function') return fromFunction(actual.of, wanted, evaluator);
  if (actual?.is === 'outside') return fromOutside(actual, wanted, evaluator);
  return actual?.is === 'instance' ? fromInstance(actual, wanted, evaluator) : UNKNOWN;
}

/** A type parameter counts as its bound. */
function erased(value: Value, evaluator: Evaluator): Value | undefined {
  let known: Value | undefined = value;
  for (let steps = 0; known?.is === 'variable' && steps < 4; steps++)
    known = boundOf(known.of, evaluator) ?? rootOf(known.of.unit, evaluator);
  return known;
}

function isRoot(type: Instance | Outside, evaluator: Evaluator): boolean {
  return (
    type.is === 'instance' &&
    type.of.unit.isPrelude &&
    type.of === rootOf(type.of.unit, evaluator)?.of
  );
}

function fromFunction(given: Declaration, type: Instance | Outside, evaluator: Evaluator): number {
  if (type.is === 'outside') return UNKNOWN;
  const { unit } = type.of;
  const query = { name: unit.rules.callName, space: Space.value, unit };
  const signature = memberValue(type, query, evaluator);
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
  const converted = memberValue(actual, query, evaluator);
  const rest = converted?.is === 'instance' ? upwards(converted, type, evaluator) : NEVER;
  return rest === UNKNOWN ? rest : CONVERTED + rest;
}

function upwards(actual: Instance, type: Instance | Outside, evaluator: Evaluator): number {
  const { of } = actual;
  if (type.is === 'instance' && of === type.of) return betweenItems(actual, type, evaluator);
  if (isRoot(type, evaluator)) return of.has(Flag.primitive) ? NEVER : TO_ANYTHING;
  const ancestry = ancestryOf(of, evaluator);
  const position = ancestry.findIndex((each) =>
    each.is === 'instance'
      ? type.is === 'instance' && each.of === type.of
      : type.is === 'outside' && each.name === type.name,
  );
  if (position !== -1) return position + 1;
  // What is from elsewhere may have more ancestors from elsewhere.
  const isVague = (each: Instance | Outside): boolean =>
    each.is === 'outside' || (each.of.unit.isPrelude && !each.of.has(Flag.sealed));
  if (isRoot(actual, evaluator) || !isVague(type)) return NEVER;
  return [actual, ...(of.has(Flag.sealed) ? [] : ancestry)].some(isVague) ? UNKNOWN : NEVER;
}

/** Arrays differ by their items, which are never converted. Other type arguments are not looked at. */
function betweenItems(actual: Instance, type: Instance, evaluator: Evaluator): number {
  const [item, wanted] = [actual.bindings[0]?.value, type.bindings[0]?.value];
  if (!actual.of.unit.isPrelude || !actual.of.has(Flag.sealed) || !actual.bindings[0]) return EXACT;
  const found = distance(item, wanted, evaluator);
  const isPrimitive = (each: Value | undefined): boolean =>
    each?.is === 'instance' && each.of.has(Flag.primitive);
  return found > EXACT && (isPrimitive(item) || isPrimitive(wanted)) ? NEVER : found;
}
