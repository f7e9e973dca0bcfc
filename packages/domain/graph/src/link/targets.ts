import { uniqueBy } from '@codegenie/contracts';
import { TermColumn } from '../facts/facts.ts';
import { Flag, isMemberOp, Kind, Op, Space, type Term } from '../facts/vocabulary.ts';
import { Cell } from './cells.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { ownMembers, wholeOf, wildcardMembers } from './members.ts';
import { lineageOf, treeRootOf } from './module-tree.ts';
import { choose } from './overloads.ts';
import { type Hit, hitOn, type Query } from './query.ts';
import { GLOBAL, instance, MORE, type Target, type Value } from './values.ts';

const NONE: readonly Target[] = [];

/** What a term names. An import or an export on the way is followed; a constant is not. */
export function targetsOf(
  unit: Unit,
  term: Term,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  return unaliasAll(namedBy(unit, term, space, evaluator), space, evaluator);
}

/**
 * What a call of the target is a call of: through a constant that only holds a function, that
 * function. A constant with a type of its own is a definition in its own right, as it is to the
 * compiler, and so is a class's attribute, which a subclass may replace.
 */
export function definitionsOf(target: Target, evaluator: Evaluator): readonly Target[] {
  if (target.is !== 'declaration') return [target];
  const whole = wholeOf(target, evaluator);
  if (!whole && (!target.has(Flag.forwards) || isOwnDefinition(target))) return [target];
  const held = heldBy(target, evaluator);
  const isBetter = (each: Target): boolean => target.id === '' || isNode(each);
  return held.length > 0 && held.every(isBetter) ? held : [target];
}

/** The definitions that a constant holds, or that a module stands for. */
export function heldBy(holder: Declaration, evaluator: Evaluator): readonly Target[] {
  holder.definitionCell ??= new Cell(holder.key);
  const follow = (): readonly Target[] => {
    const whole = wholeOf(holder, evaluator);
    const named = whole
      ? unalias(whole, Space.value, evaluator)
      : evaluator.targetsOf(holder.unit, holder.value, Space.value);
    return distinct(named.flatMap((each) => definitionsOf(each, evaluator)));
  };
  return evaluator.cells.get(holder.definitionCell, follow) ?? NONE;
}

function isOwnDefinition(holder: Declaration): boolean {
  return holder.id !== '' && (holder.type !== 0 || holder.parent?.kind === Kind.class);
}

function distinct(targets: readonly Target[]): readonly Target[] {
  if (targets.length < 2) return targets;
  return uniqueBy(targets, (target) =>
    target.is === 'declaration' ? target : JSON.stringify(target),
  );
}

function isNode(target: Target): boolean {
  return target.is === 'declaration' && target.id !== '';
}

export function unalias(target: Target, space: number, evaluator: Evaluator): readonly Target[] {
  if (target.is !== 'declaration' || target.kind !== Kind.alias) return [target];
  target.aliasCells ??= [];
  target.aliasCells[space] ??= new Cell(target.key);
  const follow = (): readonly Target[] => {
    const named = namedBy(target.unit, target.value, space, evaluator);
    return unaliasAll(
      named.includes(target) ? shadowedBy(target, space, evaluator) : named,
      space,
      evaluator,
    );
  };
  return evaluator.cells.get(target.aliasCells[space], follow) ?? NONE;
}

/** The function that provides a parameter's value: in its class, its module, or a file above. */
export function providersOf(parameter: Declaration, evaluator: Evaluator): readonly Target[] {
  const { unit, name, parent } = parameter;
  const query = { name, space: Space.value, unit };
  const providersIn = (owner: Declaration | undefined): readonly Target[] => {
    if (!owner) return NONE;
    const members =
      owner.kind === Kind.module
        ? ownMembers(owner, name, Space.value, evaluator)
        : (evaluator.lookUp(instance(owner), query)[0]?.targets ?? NONE);
    return unaliasAll(members, Space.value, evaluator).filter(
      (each) => each.is === 'declaration' && each.has(Flag.provider) && each !== parent,
    );
  };
  for (let owner = parent?.parent; owner; owner = owner.parent) {
    const found = providersIn(owner);
    if (found.length > 0) return found;
  }
  for (const path of unit.rules.providersFor?.(unit.path) ?? []) {
    const found = providersIn(evaluator.modules.at(path, unit.rules));
    if (found.length > 0) return found;
  }
  return NONE;
}

/** What a term names, which may be an alias. */
export function namedBy(
  unit: Unit,
  term: Term,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  const { facts, rules } = unit;
  const a = facts.terms.get(term, TermColumn.a);
  const b = facts.terms.get(term, TermColumn.b);
  switch (facts.terms.get(term, TermColumn.op)) {
    case Op.declared: {
      const declaration = unit.declaration(a);
      evaluator.cells.note(declaration.key);
      return [declaration];
    }
    case Op.member:
    case Op.field:
    case Op.path:
    case Op.chosen: {
      const hits = hitsOf(unit, term, space, evaluator);
      return hits.length === 1 ? (hits[0]?.targets ?? NONE) : hits.flatMap((hit) => hit.targets);
    }
    case Op.fallback:
      return namedBy(unit, settled(unit, term, space, evaluator), space, evaluator);
    case Op.parent:
      return targetsOf(unit, a, Space.namespace, evaluator).flatMap((module) =>
        module.is === 'declaration' ? lineageOf(module, evaluator).slice(0, 1) : NONE,
      );
    case Op.root:
      return [treeRootOf(unit.declaration(a), evaluator)];
    case Op.free:
      return freeName(unit, facts.name(a), b === Space.namespace ? b : space, evaluator);
    case Op.builtin:
      return evaluator.modules.prelude(rules).membersNamed(facts.name(a), space);
    case Op.module: {
      const target = evaluator.modules.targetOf(unit.resolutions[a], rules);
      return target ? [target] : NONE;
    }
    case Op.either:
      return Array.from({ length: facts.lengthOf(a) }, (_, at) =>
        namedBy(unit, facts.item(a, at), space, evaluator),
      ).flat();
    case Op.narrowed:
    case Op.apply:
      return namedBy(unit, a, space, evaluator);
    case Op.more:
      return [MORE];
    case Op.provided:
      return providersOf(unit.declaration(a), evaluator);
    default:
      return NONE;
  }
}

/** What a member's term looks for, and in what. */
export function searchOf(
  unit: Unit,
  term: Term,
  space: number,
  evaluator: Evaluator,
): readonly [receiver: Value | undefined, query: Query] {
  const { facts } = unit;
  const op = facts.terms.get(term, TermColumn.op);
  const name = facts.name(facts.terms.get(term, TermColumn.b));
  const receiver = evaluator.valueOf(
    unit,
    facts.terms.get(term, TermColumn.a),
    spaceBefore(op, space),
  );
  return [receiver, { name, space: op === Op.field ? Space.namespace : space, unit }];
}

/** In the name of a type, what stands before the dot is a namespace. */
function spaceBefore(op: number, space: number): number {
  if (op !== Op.member) return op === Op.field ? Space.value : Space.namespace;
  if (space === Space.all) return space;
  return space & Space.value ? Space.value : Space.namespace;
}

/** What a term names, with what it takes to give their types. */
export function hitsOf(
  unit: Unit,
  term: Term,
  space: number,
  evaluator: Evaluator,
): readonly Hit[] {
  const { terms } = unit.facts;
  const op = terms.get(term, TermColumn.op);
  if (isMemberOp(op)) {
    const [receiver, query] = searchOf(unit, term, space, evaluator);
    return evaluator.lookUp(receiver, query);
  }
  if (op === Op.fallback)
    return hitsOf(unit, settled(unit, term, space, evaluator), space, evaluator);
  if (op !== Op.chosen) return [hitOn(targetsOf(unit, term, space, evaluator), GLOBAL)];
  return hitsOf(unit, terms.get(term, TermColumn.a), space, evaluator).map((hit) =>
    choose(hit, unit, terms.get(term, TermColumn.b), evaluator),
  );
}

/** Which of a fallback's two terms counts. Something from outside might only have the name. */
export function settled(unit: Unit, term: Term, space: number, evaluator: Evaluator): Term {
  const first = unit.facts.terms.get(term, TermColumn.a);
  const second = unit.facts.terms.get(term, TermColumn.b);
  const [named] = targetsOf(unit, first, space, evaluator);
  if (!named) return second;
  if (named.is !== 'outside') return first;
  if (!isMemberOp(unit.facts.terms.get(first, TermColumn.op))) return first;
  const [other] = targetsOf(unit, second, space, evaluator);
  return other && (other.is !== 'outside' || other.name !== '') ? second : first;
}

/** A name that the file does not bind comes from a wildcard import, or from the language. */
function freeName(
  unit: Unit,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  const builtin = evaluator.modules.prelude(unit.rules).membersNamed(name, space);
  if (!unit.rules.wildcardsBind || unit.isPrelude) return builtin;
  const imported = wildcardMembers(unit.declaration(0), name, space, evaluator);
  return imported[0]?.is === 'declaration' || builtin.length === 0 ? imported : builtin;
}

/** In a package, `from . import a` finds itself. It means what a wildcard brings, or the module `a`. */
function shadowedBy(alias: Declaration, space: number, evaluator: Evaluator): readonly Target[] {
  const { unit, value } = alias;
  const { terms } = unit.facts;
  if (terms.get(value, TermColumn.op) !== Op.member) return NONE;
  const [parent] = namedBy(unit, terms.get(value, TermColumn.a), Space.value, evaluator);
  if (parent?.is !== 'declaration') return NONE;
  const name = unit.facts.name(terms.get(value, TermColumn.b));
  const module = evaluator.modules.submodule(
    { kind: 'file', path: parent.unit.path },
    name,
    unit.rules,
  );
  const brought = wildcardMembers(parent, name, space, evaluator).filter((each) => each !== alias);
  return brought[0]?.is === 'declaration' || !module ? brought : [module];
}

function unaliasAll(
  targets: readonly Target[],
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  const only = targets[0];
  if (targets.length > 1)
    return distinct(targets.flatMap((target) => unalias(target, space, evaluator)));
  return only?.is === 'declaration' && only.kind === Kind.alias
    ? unalias(only, space, evaluator)
    : targets;
}

/** Those that are nodes of the graph, once each. */
export function distinctNodes(targets: readonly Target[]): Declaration[] {
  const nodes: Declaration[] = [];
  for (const target of targets) {
    if (target.is !== 'declaration' || target.id === '') continue;
    if (!nodes.some((node) => node.id === target.id)) nodes.push(target);
  }
  return nodes;
}
