import { isDefined } from '@codegenie/contracts';
import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { directBasesOf } from './ancestry.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { inOtherExtensions } from './extensions.ts';
import { inheritedMembers, overloadsOf } from './inherited.ts';
import { ownMembers, rootClassOf, wholeOf } from './members.ts';
import { atRoot } from './module-tree.ts';
import { inOutside } from './outside.ts';
import { packageMembers, seenFrom } from './packages.ts';
import { type Hit, hitOn, type Query } from './query.ts';
import { NOTHING } from './remembered.ts';
import { boundOf } from './type-parameters.ts';
import {
  BUILTIN,
  type Folders,
  type Instance,
  instance,
  NO_BINDINGS,
  type Outside,
  type Target,
  type Value,
} from './values.ts';

const NONE: readonly Hit[] = [];

/** A judgment: more steps than this from a value to something with members is a loop. */
const MAX_STEPS = 8;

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
      return withFallbacks(value, query, evaluator, receiver, steps);
    case 'variable': {
      const bound = boundOf(value.of, evaluator);
      if (bound) return lookUp(bound, query, evaluator, receiver, steps + 1);
      return inRoot(query, receiver, evaluator);
    }
    case 'outside':
      return inForeign(value, query, evaluator);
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
    case 'folders':
      return inFolders(value, query, evaluator);
  }
}

function inForeign(value: Outside, query: Query, evaluator: Evaluator): readonly Hit[] {
  const isExtended = value.name !== '' && query.unit.rules.extensions === 'anywhere';
  const added = isExtended ? inOtherExtensions(value, query, value, evaluator) : NONE;
  return added.length > 0 ? added : [hitOn([inOutside(value, query, evaluator)], value)];
}

/** They are a package whose files share their names, or one that only has modules. */
function inFolders(value: Folders, query: Query, evaluator: Evaluator): readonly Hit[] {
  const { paths } = value;
  const { rules } = query.unit;
  const members = rules.packages
    ? packageMembers(paths, query, true, evaluator)
    : [evaluator.modules.submodule({ kind: 'folders', paths }, query.name, rules)].filter(
        isDefined,
      );
  return members.length > 0 ? [hitOn(members, value)] : NONE;
}

/** What a class does not have may come from an extension, from the root class, or from what it wraps. */
function withFallbacks(
  value: Instance,
  query: Query,
  evaluator: Evaluator,
  receiver: Value,
  steps: number,
): readonly Hit[] {
  const { of } = value;
  const { name, space, unit } = query;
  const isMethod = (space & Space.namespace) === 0 && (space & Space.type) === 0;
  const isInherited = name[0] !== '@' && name !== unit.rules.constructorName;
  if (unit.rules.hasOverloads && isMethod && isInherited && !of.isModuleLike()) {
    const found = overloadsOf(of, name, space, evaluator);
    return found.targets.length > 0 ? [{ ...found, bindings: value.bindings, receiver }] : NONE;
  }
  const hits = inInstance(value, query, evaluator, receiver, steps);
  if (!unit.rules.extensions || !of.isClassLike() || name === Protocol.deref || isSure(hits))
    return hits;
  const added =
    isMethod && name[0] !== '@' ? inOtherExtensions(value, query, receiver, evaluator) : NONE;
  if (added.length > 0) return added;
  const common = inRoot(query, receiver, evaluator);
  if (common.length > 0) return common;
  return (space === Space.static ? undefined : inWrapped(value, query, evaluator, steps)) ?? hits;
}

/** Undefined if it wraps nothing, or what surely has no such member. */
function inWrapped(
  value: Instance,
  query: Query,
  evaluator: Evaluator,
  steps: number,
): readonly Hit[] | undefined {
  const deref = { name: Protocol.deref, space: Space.all, unit: query.unit };
  if (!isSure(inInstance(value, deref, evaluator, value, steps))) return undefined;
  const inner = evaluator.memberValue(value, deref);
  const wrapped = lookUp(inner, query, evaluator, inner, steps + 1);
  return wrapped.length > 0 || !inner || inner.is === 'variable' ? wrapped : undefined;
}

function isSure(hits: readonly Hit[]): boolean {
  return hits[0]?.targets[0]?.is === 'declaration';
}

function inRoot(
  { name, space, unit }: Query,
  receiver: Value,
  evaluator: Evaluator,
): readonly Hit[] {
  const members = rootClassOf(unit, evaluator)?.of.membersNamed(name, space) ?? [];
  return members.length > 0 ? [hitOn(members, receiver)] : NONE;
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
  const isOwn = own.length > 0 && !hasFlag(own[0], Flag.yields);
  const { targets, from } = isOwn ? NOTHING : inheritedMembers(of, name, space, evaluator);
  const isReplaced = hasFlag(targets[0], of.kind === Kind.object ? Flag.member : Flag.getter);
  if (own.length > 0 && !isReplaced) return [{ targets: own, from: undefined, bindings, receiver }];
  if (targets.length > 0)
    return [{ targets: seenFrom(query.unit, targets, evaluator), from, bindings, receiver }];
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
  const published = atRoot(module, query, evaluator);
  if (published.length > 0) return [hitOn(published, instance(module))];
  const submodule = evaluator.modules.submodule(
    { kind: 'file', path },
    query.name,
    query.unit.rules,
  );
  return submodule ? [hitOn([submodule], instance(module))] : NONE;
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
    if (isSure(hits)) return hits;
    if (unsure.length === 0) unsure = hits;
  }
  return unsure;
}

function inAncestors(self: Value, query: Query, evaluator: Evaluator): readonly Hit[] {
  const receiver = self.is === 'type' ? self.instance : self;
  if (receiver?.is !== 'variable' && receiver?.is !== 'instance') return NONE;
  const { name, space } = self.is === 'type' ? asStatic(query) : query;
  if (query.unit.rules.hasOverloads) {
    const [base] = directBasesOf(receiver.of, evaluator);
    const isClass = base && (base.is === 'outside' || base.of.kind !== Kind.interface);
    return isClass ? lookUp(base, query, evaluator, receiver) : inRoot(query, receiver, evaluator);
  }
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
    unit: query.unit,
  };
}
