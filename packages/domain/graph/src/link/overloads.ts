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

type Values = readonly (Value | undefined)[];

interface Fit {
  readonly function: Declaration;
  readonly types: Values;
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
  const above = hit.from ? (substitute(hit.from, hit.bindings) as Instance).bindings : [];
  const bindings = [...above, ...hit.bindings];
  const fits = possible.flatMap((each) => fitOf(each, given, bindings, evaluator) ?? []);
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

/** Undefined if some argument cannot be passed. */
function fitOf(
  method: Declaration,
  given: Values,
  bindings: Bindings,
  evaluator: Evaluator,
): Fit | undefined {
  const parameters = method.parameters();
  const last = parameters.at(-1);
  const measure = (isSpread: boolean, typeOfRest?: Value): Fit | undefined => {
    const types = [];
    const distances = [];
    for (let at = 0; at < given.length; at++) {
      const parameter = (parameters[at] ?? last) as Declaration;
      const declared = (parameter === last && typeOfRest) || evaluator.resultOf(parameter);
      const type = substitute(declared, bindings) ?? declared;
      const far = distance(given[at], type, evaluator);
      if (far === NEVER) return undefined;
      types.push(type);
      distances.push(isSpread && far !== UNKNOWN ? far + SPREAD : far);
    }
    return { function: method, types, distances, isSpread };
  };
  if (!last?.has(Flag.rest)) return measure(false);
  // The remaining arguments may come as one array.
  const isWhole = given.length === parameters.length && given.at(-1) !== undefined;
  return (isWhole && measure(false, evaluator.valueOfTarget(last, Space.value))) || measure(true);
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
