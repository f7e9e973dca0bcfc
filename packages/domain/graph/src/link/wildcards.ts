import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { keyIn, wildcardKeyOf } from '../keys.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { atRoot, isWithin } from './module-tree.ts';
import { inOutside } from './outside.ts';
import { packageMembers } from './packages.ts';
import { NOTHING } from './remembered.ts';
import type { Inherited, Target, Value, Wildcard } from './values.ts';

const NONE: readonly never[] = [];

/** What the first of a module's wildcards to have a name has. One from outside may have any. */
export function throughWildcards(
  module: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  const query = { name, space, unit: module.unit };
  // One key for all the modules that lack the name, of which a barrel may have hundreds.
  if (!module.unit.rules.packages) evaluator.cells.note(wildcardKeyOf(name));
  let external: Target | undefined;
  let found: readonly Target[] = NONE;
  const wildcards = wildcardsOf(module, evaluator);
  for (let at = 0; at < wildcards.length; at++) {
    const { source, last } = wildcards[at] as Wildcard;
    let targets: readonly Target[] = NONE;
    if (source.is === 'outside') external ??= inOutside(source, query, evaluator);
    else if (source.is === 'folders')
      targets = packageMembers(source.paths, query, at > 0, evaluator);
    else if (source.isClassLike())
      targets =
        evaluator.lookUp(evaluator.valueOfTarget(source, Space.type), query)[0]?.targets ?? NONE;
    else targets = passedOn(source, module, name, space, evaluator);
    if (targets[0]?.is !== 'declaration') continue;
    found = [...found, ...targets];
    if (!module.unit.rules.wildcardsAreEqual) break;
    at = last;
  }
  if (found.length > 0) return { targets: found, from: undefined };
  return external && name !== Protocol.whole ? { targets: [external], from: undefined } : NOTHING;
}

function passedOn(
  source: Declaration,
  to: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  if (source.kind !== Kind.module) evaluator.cells.note(keyIn(source.key, name));
  const all = source.membersNamed(name, space);
  if (!all[0]) return atRoot(source, { name, space, unit: to.unit }, evaluator);
  evaluator.cells.note(all[0].key);
  return all.filter((each) => !each.has(Flag.private) || isWithin(to, source, evaluator));
}

/** The modules whose members a module takes over through wildcards, in the order of lookup. */
function wildcardsOf(module: Declaration, evaluator: Evaluator): readonly Wildcard[] {
  module.wildcardsCell ??= new Cell(module.key);
  return evaluator.cells.get(module.wildcardsCell, () => collect(module, evaluator)) ?? NONE;
}

function collect(module: Declaration, evaluator: Evaluator): Wildcard[] {
  const seen = new Set<Target>([module]);
  const found: Wildcard[] = [];
  const isOpen = (source: Declaration): boolean =>
    !source.isClassLike() && (!source.has(Flag.sealed) || isWithin(module, source, evaluator));
  const add = ({ unit, bases }: Declaration): void => {
    const space = unit.rules.declaredAs ? Space.namespace : Space.value;
    for (const source of evaluator.valuesOf(unit, bases, space).flatMap(sourcesIn)) {
      if (seen.has(source)) continue;
      seen.add(source);
      const wildcard = { source, last: 0 };
      found.push(wildcard);
      if (source.is === 'declaration' && isOpen(source)) add(source);
      wildcard.last = found.length - 1;
    }
  };
  add(module);
  return found;
}

function sourcesIn(value: Value | undefined): Target[] {
  switch (value?.is) {
    case 'instance':
    case 'function':
      return [value.of];
    case 'outside':
    case 'folders':
      return [value];
    case 'type':
      return value.of?.isClassLike() ? [value.of] : [];
    case 'either':
    case 'both':
      return value.parts.flatMap(sourcesIn);
    default:
      return [];
  }
}
