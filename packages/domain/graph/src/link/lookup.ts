import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { type Declaration, MAX_NAMESAKES } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { inheritedMembers, NOTHING, ownMembers, wholeOf } from './members.ts';
import type { LinkRules } from './program.ts';
import { substitute } from './substitute.ts';
import {
  type Bindings,
  BUILTIN,
  either,
  type Instance,
  instance,
  MORE,
  NO_BINDINGS,
  type Outside,
  type Target,
  type Value,
} from './values.ts';

/** Namesakes that one receiver has, with what it takes to give their types. */
export interface Hit {
  readonly targets: readonly Target[];
  /** The ancestor that declares them, in terms of the receiver's class. */
  readonly from: Instance | undefined;
  readonly bindings: Bindings;
  readonly receiver: Value;
}

export interface Query {
  readonly name: string;
  readonly space: number;
  readonly rules: LinkRules;
}

const NONE: readonly Hit[] = [];

/** A judgment: more steps than this from a value to something with members is a loop. */
const MAX_STEPS = 8;

/** The members of that name that a value has: one hit for each type that it may be of. */
export function lookUp(
  value: Value | undefined,
  query: Query,
  evaluator: Evaluator,
  receiver = value as Value,
  steps = 0,
): readonly Hit[] {
  if (!value || steps > MAX_STEPS) return NONE;
  switch (value.is) {
    case 'instance':
      return inInstance(value, query, evaluator, receiver, steps);
    case 'variable':
      return lookUp(boundOf(value.of, evaluator), query, evaluator, receiver, steps + 1);
    case 'outside':
      return [hitOn([inOutside(value, query, evaluator)], value)];
    case 'type':
      return lookUp(value.instance, asStatic(query), evaluator, value.instance, steps + 1);
    case 'function':
      return inInstance(instance(value.of), asStatic(query), evaluator, receiver, steps);
    case 'tuple':
      return lookUp(value.sequence, query, evaluator, receiver, steps + 1);
    case 'either':
      return value.parts.flatMap((part) => lookUp(part, query, evaluator, part, steps + 1));
    case 'both':
      return inFirstPart(value.parts, query, evaluator, receiver, steps + 1);
    case 'above':
      return inAncestors(value.receiver, query, evaluator);
    case 'folders': {
      const module = evaluator.modules.submodule(
        { kind: 'folders', paths: value.paths },
        query.name,
        query.rules,
      );
      return module ? [hitOn([module], value)] : NONE;
    }
  }
}

/** What is known of a value's member. */
export function memberValue(
  value: Value | undefined,
  query: Query,
  evaluator: Evaluator,
): Value | undefined {
  if (isPosition(query.name)) return itemAt(value, query, evaluator);
  let hits = lookUp(value, query, evaluator);
  if (hits.length === 0 && (query.name[0] !== '@' || query.name === Protocol.item)) {
    hits = lookUp(value, { ...query, name: Protocol.index }, evaluator);
  }
  if (hits.length === 1) return valueOfHit(hits[0] as Hit, query.space, evaluator);
  return either(hits.map((hit) => valueOfHit(hit, query.space, evaluator)));
}

function itemAt(value: Value | undefined, query: Query, evaluator: Evaluator): Value | undefined {
  if (value?.is === 'either')
    return either(value.parts.map((part) => itemAt(part, query, evaluator)));
  const position = Number(query.name);
  if (value?.is === 'tuple' && position < value.items.length) return value.items[position];
  return memberValue(value, { ...query, name: Protocol.item }, evaluator);
}

function isPosition(name: string): boolean {
  return name >= '0' && name < ':';
}

function valueOfHit(hit: Hit, space: number, evaluator: Evaluator): Value | undefined {
  const { targets, from, bindings, receiver } = hit;
  const first = targets[0] as Target;
  if (first.is === 'outside') return first.isGeneric ? undefined : first;
  const value =
    targets.length === 1
      ? evaluator.valueOfTarget(first, space)
      : valueOfAll(targets, space, evaluator);
  if (!value?.isOpen || first.is !== 'declaration' || !first.isNested) return value;
  const own = from ? (substitute(from, bindings) as Instance).bindings : bindings;
  return substitute(value, [{ parameter: first.parent as Declaration, value: receiver }, ...own]);
}

/** What a type parameter, or a receiver, is known to be at least. */
export function boundOf(parameter: Declaration, evaluator: Evaluator): Value | undefined {
  if (parameter.kind !== Kind.typeParameter) return instance(parameter);
  return evaluator.resultOf(parameter);
}

/** Of several assignments to one member, an annotated one speaks for all. */
function valueOfAll(
  targets: readonly Target[],
  space: number,
  evaluator: Evaluator,
): Value | undefined {
  const annotated = targets.find((target) => target.is === 'declaration' && target.type !== 0);
  const declared = annotated && evaluator.valueOfTarget(annotated, space);
  if (declared) return declared;
  const values = targets.map((target) =>
    target.is === 'outside' ? undefined : evaluator.valueOfTarget(target, space),
  );
  return either(values.length < MAX_NAMESAKES ? values : [...values, MORE]);
}

function inInstance(
  value: Instance,
  query: Query,
  evaluator: Evaluator,
  receiver: Value,
  steps: number,
): readonly Hit[] {
  const { of, bindings } = value;
  const { name, space } = query;
  const own = ownMembers(of, name, space, evaluator);
  if (of.kind === Kind.module && own[0]?.is !== 'declaration') {
    const beside = besideModule(of, query, evaluator, steps);
    if (beside.length > 0) return beside;
  }
  const isSure = own.length > 0 && !hasFlag(own[0], Flag.yields);
  const { targets, from } = isSure ? NOTHING : inheritedMembers(of, name, space, evaluator);
  const isReplaced = hasFlag(targets[0], of.kind === Kind.object ? Flag.member : Flag.getter);
  if (own.length > 0 && !isReplaced) return [{ targets: own, from: undefined, bindings, receiver }];
  if (targets.length > 0) return [{ targets, from, bindings, receiver }];
  // The prelude lists only the members whose types matter.
  const isBuiltIn = of.unit.isPrelude && name[0] !== '@' && !of.members().has(Protocol.index);
  return isBuiltIn ? [hitOn([BUILTIN], receiver)] : NONE;
}

/** A member of what the module stands for, or a module in its folder. */
function besideModule(
  module: Declaration,
  query: Query,
  evaluator: Evaluator,
  steps: number,
): readonly Hit[] {
  const whole = wholeOf(module, evaluator);
  if (whole) {
    const value = evaluator.valueOfTarget(
      whole,
      query.space === Space.value ? Space.value : Space.all,
    );
    return lookUp(value, query, evaluator, value, steps + 1);
  }
  const { path } = module.unit;
  const submodule = evaluator.modules.submodule({ kind: 'file', path }, query.name, query.rules);
  return submodule ? [hitOn([submodule], instance(module))] : NONE;
}

function inOutside(value: Outside, { name, space, rules }: Query, evaluator: Evaluator): Target {
  if (!rules.preludePackages.has(value.id)) return value;
  return evaluator.modules.prelude(rules).membersNamed(name, space)[0] ?? value;
}

/** The first part that is sure to have it. One from outside might only. */
function inFirstPart(
  parts: readonly Value[],
  query: Query,
  evaluator: Evaluator,
  receiver: Value,
  steps: number,
): readonly Hit[] {
  let unsure = NONE;
  for (const part of parts) {
    const hits = lookUp(part, query, evaluator, receiver, steps);
    if (hits[0]?.targets[0]?.is === 'declaration') return hits;
    if (unsure.length === 0) unsure = hits;
  }
  return unsure;
}

function inAncestors(self: Value, query: Query, evaluator: Evaluator): readonly Hit[] {
  const receiver = self.is === 'type' ? self.instance : self;
  if (receiver?.is !== 'variable' && receiver?.is !== 'instance') return NONE;
  const { name, space } = self.is === 'type' ? asStatic(query) : query;
  const { targets, from } = inheritedMembers(receiver.of, name, space, evaluator);
  if (targets.length > 0) return [{ targets, from, bindings: NO_BINDINGS, receiver }];
  return receiver.of.bases === 0 ? [hitOn([BUILTIN], receiver)] : NONE;
}

function hasFlag(target: Target | undefined, flag: number): boolean {
  return target?.is === 'declaration' && target.has(flag);
}

function asStatic(query: Query): Query {
  if ((query.space & Space.value) === 0) return query;
  return {
    name: query.name,
    space: (query.space & ~Space.value) | Space.static,
    rules: query.rules,
  };
}

function hitOn(targets: readonly Target[], receiver: Value): Hit {
  return { targets, from: undefined, bindings: NO_BINDINGS, receiver };
}
