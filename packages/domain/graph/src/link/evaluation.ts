import { TermColumn } from '../facts/facts.ts';
import { Flag, Kind, Op, Protocol, Space, type Term, type TermList } from '../facts/vocabulary.ts';
import { Call, parameterType } from './calls.ts';
import { Cell, Cells } from './cells.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { extensionsOf, fulfilling } from './extensions.ts';
import { instantiate, specialize } from './generics.ts';
import { lookUp } from './lookup.ts';
import { memberValue, valueOfHit } from './member-values.ts';
import { Modules } from './modules.ts';
import { narrow } from './narrowing.ts';
import type { Program } from './program.ts';
import type { Hit, Query } from './query.ts';
import { hitsOf, namedBy, providersOf, searchOf, settled, targetsOf, unalias } from './targets.ts';
import type { Instance } from './values.ts';
import {
  both,
  callable,
  either,
  GLOBAL,
  instance,
  type Target,
  tuple,
  typeOf,
  type Value,
  variable,
} from './values.ts';

/** Light type inference: what is known of the value of each term and declaration. */
export class Evaluation implements Evaluator {
  readonly cells = new Cells();
  readonly modules: Modules;
  /** Each link of a chain of calls needs the one before it. The latest results spare the repeats. */
  readonly #recent = {
    frames: new Int32Array(RECENT),
    terms: new Int32Array(RECENT),
    units: new Array<Unit | undefined>(RECENT).fill(undefined),
    values: new Array<Value | undefined>(RECENT).fill(undefined),
  };

  constructor(program: Program) {
    this.modules = new Modules(program, this.cells);
  }

  valueOf(unit: Unit, term: Term, space: number): Value | undefined {
    if (term === 0) return undefined;
    const { terms } = unit.facts;
    const op = terms.get(term, TermColumn.op);
    if (op === Op.declared)
      return this.valueOfTarget(unit.declaration(terms.get(term, TermColumn.a)), space);
    const recent = this.#recent;
    const slot = term & (RECENT - 1);
    const { frame } = this.cells;
    const tag = term * (Space.all + 1) + space;
    if (
      recent.frames[slot] === frame &&
      recent.terms[slot] === tag &&
      recent.units[slot] === unit
    ) {
      return recent.values[slot];
    }
    const value = this.#compute(unit, term, op, space);
    recent.frames[slot] = frame;
    recent.terms[slot] = tag;
    recent.units[slot] = unit;
    recent.values[slot] = value;
    return value;
  }

  valuesOf(unit: Unit, list: TermList, space: number): (Value | undefined)[] {
    const values = [];
    for (let position = 0; position < unit.facts.lengthOf(list); position++) {
      values.push(this.valueOf(unit, unit.facts.item(list, position), space));
    }
    return values;
  }

  valueOfTarget(target: Target, space: number): Value | undefined {
    if (target.is !== 'declaration') return target;
    if (target.kind === Kind.alias) return this.#valueOfAny(unalias(target, space, this), space);
    target.valueCell ??= new Cell(target.key);
    return this.cells.get(target.valueCell, () => this.#valueOfDeclaration(target));
  }

  /** Also what a parameter or a type parameter is declared to be. */
  resultOf(declaration: Declaration): Value | undefined {
    declaration.resultCell ??= new Cell(declaration.key);
    return this.cells.get(declaration.resultCell, () =>
      declaration.isFunction()
        ? this.#typeOrValue(declaration)
        : this.valueOf(declaration.unit, declaration.type, Space.value),
    );
  }

  targetsOf(unit: Unit, term: Term, space: number): readonly Target[] {
    return targetsOf(unit, term, space, this);
  }

  lookUp(value: Value | undefined, query: Query): readonly Hit[] {
    return lookUp(value, query, this);
  }

  memberValue(value: Value | undefined, query: Query): Value | undefined {
    return memberValue(value, query, this);
  }

  extensionsOf(type: Declaration): readonly Instance[] {
    return extensionsOf(type, this);
  }

  #compute(unit: Unit, term: Term, op: number, space: number): Value | undefined {
    const { facts } = unit;
    const a = facts.terms.get(term, TermColumn.a);
    const b = facts.terms.get(term, TermColumn.b);
    switch (op) {
      case Op.member:
      case Op.field:
      case Op.path: {
        const [receiver, query] = searchOf(unit, term, space, this);
        return memberValue(receiver, query, this);
      }
      case Op.chosen:
        return either(
          hitsOf(unit, term, space, this).flatMap((hit) =>
            hit.targets.map((target) => valueOfHit({ ...hit, targets: [target] }, space, this)),
          ),
        );
      case Op.meant:
        return this.valueOf(unit, a, b);
      case Op.fallback:
        return this.valueOf(unit, settled(unit, term, space, this), space);
      case Op.call:
      case Op.construct:
        return new Call(unit, term, this).result();
      case Op.instance:
        return instantiate(
          this.valueOf(unit, a, Space.type),
          this.valuesOf(unit, b, Space.value),
          this,
        );
      case Op.self:
        this.cells.note(unit.declaration(a).key);
        return variable(unit.declaration(a));
      case Op.either:
        return either(this.valuesOf(unit, a, space));
      case Op.both:
        return both(this.valuesOf(unit, a, space));
      case Op.apply:
        return specialize(this.valueOf(unit, a, space), this.valuesOf(unit, b, Space.value), this);
      case Op.typeOf:
        return typeOf(this.valueOf(unit, a, Space.value));
      case Op.tuple:
        return tuple(this.valuesOf(unit, a, Space.value), this.valueOf(unit, b, Space.value));
      case Op.awaited:
        return this.#awaited(this.valueOf(unit, a, Space.value), unit);
      case Op.super: {
        const receiver = this.valueOf(unit, a, Space.value);
        return receiver && { is: 'above', isOpen: false, receiver };
      }
      case Op.narrowed:
        return narrow(this.valueOf(unit, a, space), this.valueOf(unit, b, Space.value), this);
      case Op.fulfilling:
        return fulfilling(
          this.valueOf(unit, a, Space.value),
          this.valueOf(unit, b, Space.value),
          this,
        );
      case Op.keyword:
      case Op.literal:
        return this.valueOf(unit, a, space);
      case Op.proven:
        return new Call(unit, a, this).proven();
      case Op.argument:
        return new Call(unit, a, this).expected(b);
      case Op.parameter:
        return parameterType(this.valueOf(unit, a, Space.value), b, this);
      case Op.provided:
        return either(
          providersOf(unit.declaration(a), this).map((each) => this.resultOf(each as Declaration)),
        );
      default:
        return this.#valueOfAny(namedBy(unit, term, space, this), space);
    }
  }

  #valueOfAny(targets: readonly Target[], space: number): Value | undefined {
    if (targets.length === 1) return this.valueOfTarget(targets[0] as Target, space);
    return either(targets.map((target) => this.valueOfTarget(target, space)));
  }

  #valueOfDeclaration(declaration: Declaration): Value | undefined {
    if (declaration.isClassLike()) return typeOf(instance(declaration), declaration);
    switch (declaration.kind) {
      case Kind.function:
      case Kind.method:
        return declaration.has(Flag.getter) ? this.resultOf(declaration) : callable(declaration);
      case Kind.type:
        return typeOf(this.valueOf(declaration.unit, declaration.type, Space.value), declaration);
      case Kind.typeParameter:
        return typeOf(variable(declaration));
      case Kind.module:
      case Kind.namespace:
      case Kind.object:
        return instance(declaration);
      case Kind.parameter:
        return declaration.has(Flag.rest)
          ? this.valueOf(declaration.unit, declaration.value, Space.value)
          : this.#typeOrValue(declaration);
      case Kind.global:
        return GLOBAL;
      default: {
        const value = this.#typeOrValue(declaration);
        return declaration.has(Flag.extended) ? both([instance(declaration), value]) : value;
      }
    }
  }

  /** What is declared holds. Where that says nothing, as with `any`, what is given does. */
  #typeOrValue({ unit, type, value }: Declaration): Value | undefined {
    return this.valueOf(unit, type, Space.value) ?? this.valueOf(unit, value, Space.value);
  }

  #awaited(value: Value | undefined, unit: Unit, steps = 0): Value | undefined {
    if (value?.is === 'either')
      return either(value.parts.map((part) => this.#awaited(part, unit, steps)));
    if (value?.is === 'outside') return value === GLOBAL ? value : undefined;
    if (value?.is !== 'instance' || steps > 2) return value;
    const query = { name: Protocol.awaited, space: Space.value, unit };
    const inner = memberValue(value, query, this);
    // A base class from outside seems to have every member.
    if (inner?.is === 'outside') return value.of.unit.isPrelude ? inner : value;
    if (inner) return this.#awaited(inner, unit, steps + 1);
    return value.of.unit.isPrelude && value.of.members().has(Protocol.awaited) ? undefined : value;
  }
}

/** A power of two. */
const RECENT = 1024;
