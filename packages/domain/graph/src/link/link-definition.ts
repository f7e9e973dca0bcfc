import { Declared, TermColumn } from '../facts/facts.ts';
import { Flag, Kind, Space, type Term } from '../facts/vocabulary.ts';
import { directBasesOf } from './ancestry.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { inheritedMembers, overloadsOf } from './inherited.ts';
import type { LinkWriter } from './link-writer.ts';
import { Outcome } from './links.ts';
import { ownMembers } from './members.ts';
import { interfacesOf, isPartlyOutside, methodsOf } from './shapes.ts';
import { takesTheSame } from './signatures.ts';
import { substitute } from './substitute.ts';
import { distinctNodes } from './targets.ts';
import { callable, type Instance, type Target } from './values.ts';

/** Links what a site defines to what it overrides or implements. */
export function linkDefinition(
  unit: Unit,
  term: Term,
  evaluator: Evaluator,
  writer: LinkWriter,
): void {
  const { declarations, terms } = unit.facts;
  const index = terms.get(term, TermColumn.a);
  const owner = declarations.get(index, Declared.parent);
  if (unit.rules.implementsByShape) linkShape(unit.declaration(index), evaluator, writer);
  else if (owner !== 0 && declarations.get(owner, Declared.bases) !== 0)
    linkOverrides(unit.declaration(index), evaluator, writer);
}

/** To the nearest member of its name in each base of its class or interface. */
function linkOverrides(member: Declaration, evaluator: Evaluator, writer: LinkWriter): void {
  const { name, flags, unit } = member;
  const parent = member.parent as Declaration;
  const isOfClass = parent.kind !== Kind.interface;
  if (!parent.isClassLike() && parent.kind !== Kind.extension && !unit.rules.hasOverloads) return;
  if ((flags & (Flag.member | Flag.sealed)) !== Flag.member || name === unit.rules.constructorName)
    return;
  const above = directBasesOf(parent, evaluator).flatMap((base) =>
    base.is === 'outside' ? [] : namesakesIn(base, member, evaluator),
  );
  for (const node of distinctNodes(above)) {
    const isOfInterface =
      isOfClass && node.parent?.kind !== Kind.class && node.parent?.kind !== Kind.enum;
    const standsIn = isOfInterface ? Outcome.implements : Outcome.overrides;
    const isSet = flags & Flag.yields && node.has(Flag.getter);
    writer.add(isSet ? Outcome.sets : standsIn, node.id, 'type');
  }
}

function namesakesIn(base: Instance, member: Declaration, evaluator: Evaluator): readonly Target[] {
  const { name } = member;
  const space = member.flags & (Space.value | Space.static);
  if (!member.unit.rules.hasOverloads) {
    const own = ownMembers(base.of, name, space, evaluator);
    return own.length > 0 ? own : inheritedMembers(base.of, name, space, evaluator).targets;
  }
  if (!member.isFunction()) return [];
  const { targets, from } = overloadsOf(base.of, name, space, evaluator);
  const inherited = (substitute(from, base.bindings) as Instance | undefined)?.bindings ?? [];
  const bindings = [...inherited, ...base.bindings];
  return targets.filter(
    (each) =>
      each.is === 'declaration' &&
      !each.has(Flag.sealed) &&
      takesTheSame(callable(member), callable(each, bindings), evaluator),
  );
}

/** A type to each interface whose methods it has, and a method to those that it thereby fulfils. */
function linkShape(defined: Declaration, evaluator: Evaluator, writer: LinkWriter): void {
  const { kind, parent, name } = defined;
  const receiver = parent?.kind === Kind.extension ? evaluator.resultOf(parent) : undefined;
  const type =
    defined.isClassLike() && kind !== Kind.interface
      ? defined
      : receiver?.is === 'instance' && receiver.of;
  const linked = new Set<Declaration>();
  for (const wanted of type ? interfacesOf(type, evaluator) : []) {
    const node = type === defined ? wanted : methodsOf(wanted, evaluator).get(name)?.of;
    if (!node || node.id === '' || linked.has(node)) continue;
    linked.add(node);
    evaluator.cells.note(node.key);
    writer.add(
      Outcome.implements,
      node.id,
      isPartlyOutside(wanted, evaluator) ? 'alternative' : 'type',
    );
  }
}
