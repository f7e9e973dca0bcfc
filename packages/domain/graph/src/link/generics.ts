import { Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { viewAs } from './ancestry.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { wholeOf } from './members.ts';
import { substitute } from './substitute.ts';
import { boundOf, parametersOf } from './type-parameters.ts';
import {
  type Binding,
  boundIn,
  type Callable,
  callable,
  combine,
  type Instance,
  instance,
  outside,
  type Type,
  typeOf,
  type Value,
} from './values.ts';

type Values = readonly (Value | undefined)[];

/** A judgment: how far into an argument's type a type parameter is looked for. */
const MAX_DEPTH = 4;

/** An instance of the type that a value names. */
export function instantiate(
  type: Value | undefined,
  given: Values,
  evaluator: Evaluator,
  steps = 0,
): Value | undefined {
  switch (type?.is) {
    case 'type':
      if (!type.of || type.of.generics === 0) return type.instance;
      return withBindings(type, bind(type.of, given, evaluator));
    case 'outside':
      return given.length > 0 ? outside(type.id, true, type.name) : type;
    case 'function':
      return type.of.members().size > 0 ? instance(type.of) : undefined;
    case 'tuple':
      return combine(
        'either',
        type.items.map((item) => instantiate(item, given, evaluator, steps)),
      );
    case 'either':
    case 'both':
      return combine(
        type.is,
        type.parts.map((part) => instantiate(part, given, evaluator, steps)),
      );
    case 'instance': {
      const whole = steps < MAX_DEPTH ? wholeOf(type.of, evaluator) : undefined;
      return (
        whole && instantiate(evaluator.valueOfTarget(whole, Space.all), given, evaluator, steps + 1)
      );
    }
    default:
      return undefined;
  }
}

/** A generic class or function, with its type arguments. */
export function specialize(
  value: Value | undefined,
  given: Values,
  evaluator: Evaluator,
): Value | undefined {
  if (value?.is === 'type') return typeOf(instantiate(value, given, evaluator));
  if (value?.is === 'outside') return outside(value.id, true, value.name);
  if (value?.is !== 'function') return value;
  const bindings: Binding[] = [];
  for (let each: Declaration | undefined = value.of; each; each = each.nextOverload) {
    bindings.push(...bind(each, given, evaluator));
  }
  return callable(value.of, [...bindings, ...value.bindings]);
}

export function withBindings(
  { of, instance: plain }: Type,
  bindings: readonly Binding[],
): Value | undefined {
  const isItsOwn = plain?.is === 'instance' && plain.of === of;
  return isItsOwn
    ? instance(plain.of, [...bindings, ...plain.bindings])
    : substitute(plain, bindings);
}

/** Parameters that are given nothing take their defaults, or else what they are at least. */
export function bind(
  generic: Declaration,
  given: Values,
  evaluator: Evaluator,
  known: readonly Binding[] = [],
): Binding[] {
  const bindings: Binding[] = [];
  for (const [position, parameter] of parametersOf(generic, evaluator).entries()) {
    const value = given[position] ?? boundIn(known, parameter)?.value;
    const fallback = (): Value | undefined =>
      evaluator.valueOf(parameter.unit, parameter.value, Space.value) ??
      boundOf(parameter, evaluator);
    bindings.push({
      parameter,
      value: value ?? (position < given.length ? undefined : substitute(fallback(), bindings)),
    });
  }
  return bindings;
}

/** Finds what the type parameters in declared types stand for, from the values that are passed. */
export class Inference {
  readonly bindings: Binding[];
  readonly #evaluator: Evaluator;

  constructor(known: readonly Binding[], evaluator: Evaluator) {
    this.bindings = [...known];
    this.#evaluator = evaluator;
  }

  match(pattern: Value | undefined, actual: Value | undefined, depth = 0): void {
    if (!pattern?.isOpen || !actual || depth > MAX_DEPTH) return;
    if (pattern.is === 'variable') this.#bind(pattern.of, actual);
    else if (pattern.is === 'either' || pattern.is === 'both')
      this.#matchParts(pattern.parts, actual, depth);
    else if (actual.is === 'either' || actual.is === 'both') {
      for (const part of actual.parts) this.match(pattern, part, depth + 1);
    } else if (actual.is === 'variable') {
      this.match(pattern, boundOf(actual.of, this.#evaluator), depth + 1);
    } else this.#matchShape(pattern, actual, depth + 1);
  }

  #bind(parameter: Declaration, value: Value): void {
    if (parameter.kind !== Kind.typeParameter || boundIn(this.bindings, parameter)) return;
    this.bindings.push({ parameter, value });
  }

  /** In `T | Promise<T>`, the bare parameter takes only what the others make nothing of. */
  #matchParts(parts: readonly Value[], actual: Value, depth: number): void {
    for (const part of parts) if (part.is !== 'variable') this.match(part, actual, depth + 1);
    for (const part of parts) if (part.is === 'variable') this.match(part, actual, depth + 1);
  }

  #matchShape(pattern: Value, actual: Value, depth: number): void {
    if (pattern.is === 'type' && actual.is === 'type')
      this.match(pattern.instance, actual.instance, depth);
    else if (pattern.is === 'function')
      this.match(this.#resultOf(pattern), this.#resultOf(this.#given(pattern, actual)), depth);
    else if (pattern.is === 'tuple' && actual.is === 'tuple') {
      for (const [at, item] of pattern.items.entries()) this.match(item, actual.items[at], depth);
    } else if (pattern.is === 'instance') {
      this.#matchInstance(pattern, actual.is === 'tuple' ? actual.sequence : actual, depth);
    }
  }

  /** A generic function that is passed as a value, once it is given what the callee will give it. */
  #given(pattern: Callable, actual: Value): Value {
    if (actual.is !== 'function' || actual.of.generics === 0) return actual;
    const evaluator = this.#evaluator;
    evaluator.cells.note(pattern.of.key);
    evaluator.cells.note(actual.of.key);
    const inference = new Inference(actual.bindings, evaluator);
    const offered = pattern.of.parameters();
    for (const [at, parameter] of actual.of.parameters().slice(0, offered.length).entries()) {
      const type = substitute(evaluator.resultOf(offered[at] as Declaration), pattern.bindings);
      inference.match(evaluator.resultOf(parameter), substitute(type, this.bindings), MAX_DEPTH);
    }
    return callable(actual.of, inference.bindings);
  }

  #matchInstance(pattern: Instance, actual: Value | undefined, depth: number): void {
    const view =
      actual?.is === 'instance' ? viewAs(actual, pattern.of, this.#evaluator) : undefined;
    if (view) {
      for (const { parameter, value } of pattern.bindings) {
        this.match(value, boundIn(view.bindings, parameter)?.value, depth);
      }
    } else if (actual?.is === 'type') {
      this.match(this.#resultOf(this.#member(pattern, Protocol.construct)), actual.instance, depth);
    } else if (actual?.is === 'function') {
      this.match(this.#member(pattern, pattern.of.unit.rules.callName), actual, depth);
    } else if (actual?.is === 'instance' && actual.of.kind === Kind.object) {
      this.#matchMembers(pattern, actual, depth);
    }
  }

  #matchMembers(pattern: Instance, actual: Instance, depth: number): void {
    this.#evaluator.cells.note(actual.of.key);
    for (const name of actual.of.members().keys()) {
      const expected = this.#member(pattern, name);
      if (expected?.isOpen) this.match(expected, this.#member(actual, name), depth);
    }
  }

  #member(of: Instance, name: string): Value | undefined {
    return this.#evaluator.memberValue(of, { name, space: Space.value, unit: of.of.unit });
  }

  #resultOf(value: Value | undefined): Value | undefined {
    if (value?.is === 'type') return value.instance;
    if (value?.is !== 'function') return undefined;
    const { of, bindings }: Callable = value;
    return substitute(this.#evaluator.resultOf(of), bindings);
  }
}
