import { Flag, Kind, Space, type TermList } from '../facts/vocabulary.ts';
import type { Declaration, Unit } from './declaration.ts';
import { distance, EXACT, NEVER, UNKNOWN } from './distance.ts';
import type { Evaluator } from './evaluator.ts';
import type { Hit } from './query.ts';
import { substitute } from './substitute.ts';
import type { Bindings, Instance, Target, Value } from './values.ts';

/* Picks among functions of one name by how far each argument is from its parameter. */

/** Added for each argument of a call that needs its last ones gathered into an array. */
const SPREAD = 1000;

interface Fit {
  readonly function: Declaration;
  readonly types: readonly (Value | undefined)[];
  readonly distances: readonly number[];
  readonly isSpread: boolean;
}

/** Several are left where the types of the arguments are not known well enough to tell. */
export function choose(hit: Hit, unit: Unit, list: TermList, evaluator: Evaluator): Hit {
  const { targets } = hit;
  const isStrict = unit.rules.hasOverloads === true;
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
  if (method.has(Flag.private) && from.rules.hasOverloads && method.unit !== from) return false;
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
