import { TermColumn } from '../facts/facts.ts';
import { Flag, Kind, Op, Protocol, Space, type Term } from '../facts/vocabulary.ts';
import { viewAs } from './ancestry.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { bind, Inference, withBindings } from './generics.ts';
import { mayEqual } from './literals.ts';
import { valueOfHit } from './member-values.ts';
import { wholeOf } from './members.ts';
import { choose } from './overloads.ts';
import { substitute } from './substitute.ts';
import { boundOf } from './type-parameters.ts';
import {
  type Bindings,
  type Callable,
  callable,
  either,
  instance,
  MORE,
  type Type,
  type Value,
} from './values.ts';

/** A judgment: more steps than this from a value to a signature is a loop. */
const MAX_STEPS = 5;

/** One call in the code, and what can be told from its callee and its arguments. */
export class Call {
  readonly #unit: Unit;
  readonly #callee: Term;
  readonly #arguments: number;
  readonly #constructs: boolean;
  readonly #evaluator: Evaluator;

  constructor(unit: Unit, term: Term, evaluator: Evaluator) {
    const { terms } = unit.facts;
    this.#unit = unit;
    this.#callee = terms.get(term, TermColumn.a);
    this.#arguments = terms.get(term, TermColumn.b);
    this.#constructs = terms.get(term, TermColumn.op) === Op.construct;
    this.#evaluator = evaluator;
  }

  result(): Value | undefined {
    const callee = this.#evaluator.valueOf(this.#unit, this.#callee, Space.value);
    if (!callee) return undefined;
    if (isInvocable(callee)) return this.#resultFrom(callee);
    return either(this.#invocables(callee, 0).map((each) => this.#resultFrom(each)));
  }

  /** The type that a guard proves of its argument. */
  proven(): Value | undefined {
    const callee = this.#firstCallee();
    if (callee?.is !== 'function') return undefined;
    const signature = this.#signatureOf(callee);
    return signature.of.has(Flag.guard) ? this.#returned(signature) : undefined;
  }

  /** The type that the callee expects at a position. */
  expected(position: number): Value | undefined {
    const callee = this.#firstCallee();
    const target = callee?.is === 'type' ? this.#constructorOf(callee) : callee;
    if (target?.is !== 'function') return undefined;
    const signature = this.#signatureOf(target);
    const type = declaredTypeOf(
      parameterAt(signature.of, position, this.#evaluator),
      this.#evaluator,
    );
    return type?.isOpen ? substitute(type, this.#infer(signature, position)) : type;
  }

  #firstCallee(): Value | undefined {
    const callee = this.#evaluator.valueOf(this.#unit, this.#callee, Space.value);
    return !callee || isInvocable(callee) ? callee : this.#invocables(callee, 0)[0];
  }

  /** The functions, classes and things from outside that calling a value comes down to. */
  #invocables(value: Value | undefined, steps: number): Value[] {
    if (!value || steps > MAX_STEPS) return [];
    const evaluator = this.#evaluator;
    const next = (inner: Value | undefined): Value[] => this.#invocables(inner, steps + 1);
    switch (value.is) {
      case 'either':
        return value.parts.flatMap(next);
      case 'both':
        return value.parts.flatMap(next).slice(0, 1);
      case 'variable':
        return next(boundOf(value.of, evaluator));
      case 'instance': {
        const whole = wholeOf(value.of, evaluator);
        const name = this.#constructs ? Protocol.construct : this.#unit.rules.callName;
        return next(
          whole ? evaluator.valueOfTarget(whole, Space.value) : this.#member(value, name),
        );
      }
      default:
        return [value];
    }
  }

  #resultFrom(callee: Value): Value | undefined {
    if (callee.is === 'type') return this.#construct(callee);
    if (callee.is === 'outside') {
      if (this.#constructs || callee === MORE || this.#isNamedAsClass()) return callee;
      return this.#staysOutside() ? callee : undefined;
    }
    if (callee.is !== 'function') return undefined;
    if (this.#constructs && callee.of.name !== Protocol.construct) return instance(callee.of);
    const signature = this.#signatureOf(callee);
    return signature.of.has(Flag.guard) ? undefined : this.#returned(signature);
  }

  #returned(signature: Callable): Value | undefined {
    const result = this.#evaluator.resultOf(signature.of);
    if (!result?.isOpen) return result;
    const inferred = this.#infer(signature);
    if (signature.of.generics === 0) return substitute(result, inferred);
    return substitute(result, [...inferred, ...bind(signature.of, [], this.#evaluator, inferred)]);
  }

  #construct(type: Type): Value | undefined {
    if (!type.of || type.of.generics === 0) return type.instance;
    const initializer = this.#constructorOf(type);
    const inferred =
      initializer?.is === 'function' ? this.#infer(this.#signatureOf(initializer)) : [];
    return withBindings(type, bind(type.of, [], this.#evaluator, inferred));
  }

  #constructorOf({ instance: made }: Type): Value | undefined {
    const unit = this.#unit;
    const name = unit.rules.constructorName;
    if (!unit.rules.hasOverloads) return this.#member(made, name);
    const [hit] = this.#evaluator.lookUp(made, { name, space: Space.value, unit });
    const chosen = hit && choose(hit, unit, this.#arguments, this.#evaluator);
    const targets = chosen?.targets.slice(0, 1) ?? [];
    return chosen && valueOfHit({ ...chosen, targets }, Space.value, this.#evaluator);
  }

  /** For an argument's own expected type, later functions and objects are left out: they wait on it. */
  #infer({ of, bindings }: Callable, skipped = -1): Bindings {
    const { facts } = this.#unit;
    let inference: Inference | undefined;
    for (let position = 0; position < facts.lengthOf(this.#arguments); position++) {
      const term = facts.item(this.#arguments, position);
      if (position === skipped || (skipped !== -1 && position > skipped && this.#isLiteral(term)))
        continue;
      const pattern = declaredTypeOf(this.#parameterFor(of, position), this.#evaluator);
      if (!pattern?.isOpen) continue;
      inference ??= new Inference(bindings, this.#evaluator);
      inference.match(pattern, this.#evaluator.valueOf(this.#unit, term, Space.value));
    }
    return inference?.bindings ?? bindings;
  }

  /** The first overload that the arguments may fit. */
  #signatureOf(callee: Callable): Callable {
    if (!callee.of.nextOverload) return callee;
    for (let each: Declaration | undefined = callee.of; each; each = each.nextOverload) {
      this.#evaluator.cells.note(each.key);
      if (this.#fits(each)) return callable(each, callee.bindings);
    }
    return callee;
  }

  #fits(signature: Declaration): boolean {
    const { facts } = this.#unit;
    const given = new Set<Declaration>();
    for (let position = 0; position < facts.lengthOf(this.#arguments); position++) {
      const parameter = this.#parameterFor(signature, position);
      if (!parameter) return false;
      const actual = this.#evaluator.valueOf(
        this.#unit,
        facts.item(this.#arguments, position),
        Space.value,
      );
      if (!this.#mayBe(actual, declaredTypeOf(parameter, this.#evaluator))) return false;
      if (!mayEqual(this.#unit, facts.item(this.#arguments, position), parameter)) return false;
      given.add(parameter);
    }
    return signature
      .parameters()
      .every((each) => given.has(each) || each.has(Flag.optional | Flag.rest));
  }

  #parameterFor(signature: Declaration, position: number): Declaration | undefined {
    const { facts } = this.#unit;
    const term = facts.item(this.#arguments, position);
    if (facts.terms.get(term, TermColumn.op) !== Op.keyword)
      return parameterAt(signature, position, this.#evaluator);
    const name = facts.name(facts.terms.get(term, TermColumn.b));
    const named = signature.parameters().findIndex((each) => each.name === name);
    return parameterAt(signature, named === -1 ? Infinity : named, this.#evaluator);
  }

  /** False only if it is plain that a value is not of a type. */
  #mayBe(actual: Value | undefined, type: Value | undefined): boolean {
    if (!actual || !type) return true;
    if (type.is === 'either') return type.parts.some((part) => this.#mayBe(actual, part));
    if (type.is === 'tuple' && actual.is === 'instance' && actual.of.unit.isPrelude) return false;
    const value = actual.is === 'tuple' ? actual.sequence : actual;
    const isNominal = (each: Value): boolean =>
      each.is === 'instance' && each.of.kind === Kind.class;
    if (type.is === 'function') return !value || !(isNominal(value) || isObject(value));
    if (type.is !== 'instance' || !isNominal(type)) return true;
    if (value?.is === 'instance') return viewAs(value, type.of, this.#evaluator) !== undefined;
    return value?.is !== 'function' && value?.is !== 'type';
  }

  /** Whether an outside function is given nothing of the repository's that it could hand back. */
  #staysOutside(): boolean {
    if (!this.#unit.rules.keepsOutsideResults) return false;
    return this.#evaluator
      .valuesOf(this.#unit, this.#arguments, Space.value)
      .every((value) =>
        value?.is === 'instance'
          ? value.of.unit.isPrelude && value.bindings.length === 0
          : value?.is === 'outside' && !value.isGeneric,
      );
  }

  #isLiteral(term: Term): boolean {
    const { terms } = this.#unit.facts;
    if (terms.get(term, TermColumn.op) !== Op.declared) return false;
    const { kind } = this.#unit.declaration(terms.get(term, TermColumn.a));
    return kind === Kind.function || kind === Kind.object;
  }

  #isNamedAsClass(): boolean {
    const { facts, rules } = this.#unit;
    if (!rules.constructsByCall) return false;
    const op = facts.terms.get(this.#callee, TermColumn.op);
    if (op === Op.member)
      return isCapitalized(facts.name(facts.terms.get(this.#callee, TermColumn.b)));
    return (
      op === Op.declared &&
      isCapitalized(this.#unit.declaration(facts.terms.get(this.#callee, TermColumn.a)).name)
    );
  }

  #member(value: Value | undefined, name: string): Value | undefined {
    return this.#evaluator.memberValue(value, { name, space: Space.value, unit: this.#unit });
  }
}

/** The type of a parameter of what a value is expected to be: a function, or something callable. */
export function parameterType(
  expected: Value | undefined,
  position: number,
  evaluator: Evaluator,
  steps = 0,
): Value | undefined {
  if (!expected || steps > MAX_STEPS) return undefined;
  const next = (inner: Value | undefined): Value | undefined =>
    parameterType(inner, position, evaluator, steps + 1);
  switch (expected.is) {
    case 'function':
      return substitute(
        declaredTypeOf(parameterAt(expected.of, position, evaluator), evaluator),
        expected.bindings,
      );
    case 'either':
    case 'both':
      return either(expected.parts.map(next));
    case 'variable':
      return next(boundOf(expected.of, evaluator));
    case 'instance': {
      const { unit } = expected.of;
      return next(
        evaluator.memberValue(expected, { name: unit.rules.callName, space: Space.value, unit }),
      );
    }
    default:
      return undefined;
  }
}

function parameterAt(
  signature: Declaration,
  position: number,
  evaluator: Evaluator,
): Declaration | undefined {
  evaluator.cells.note(signature.key);
  const parameters = signature.parameters();
  const last = parameters[parameters.length - 1];
  return parameters[position] ?? (last?.has(Flag.rest) ? last : undefined);
}

function declaredTypeOf(
  parameter: Declaration | undefined,
  evaluator: Evaluator,
): Value | undefined {
  return parameter && evaluator.resultOf(parameter);
}

function isInvocable({ is }: Value): boolean {
  return is === 'function' || is === 'outside' || is === 'type';
}

function isObject(value: Value): boolean {
  return value.is === 'instance' && value.of.kind === Kind.object;
}

function isCapitalized(name: string): boolean {
  return /^_?[A-Z]/.test(name);
}
