import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { keyIn, wildcardKeyOf } from '../keys.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { isWithin } from './module-tree.ts';
import { inOutside } from './outside.ts';
import { packageMembers } from './packages.ts';
import { NOTHING } from './remembered.ts';
import type { Inherited, Target, Value } from './values.ts';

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
  for (const [position, source] of wildcardsOf(module, evaluator).entries()) {
    let targets: readonly Target[] = NONE;
    if (source.is === 'outside') external ??= inOutside(source, query, evaluator);
    else if (source.is === 'folders')
      targets = packageMembers(source.paths, query, position > 0, evaluator);
    else if (source.isClassLike())
      targets =
        evaluator.lookUp(evaluator.valueOfTarget(source, Space.type), query)[0]?.targets ?? NONE;
    else targets = passedOn(source, module, name, space, evaluator);
    if (targets[0]?.is === 'declaration') return { targets, from: undefined };
  }
  return external && name !== Protocol.whole ? { targets: [external], from: undefined } : NOTHING;
}

function passedOn(
  source: Declaration,
  to: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Declaration[] {
  if (source.kind !== Kind.module) evaluator.cells.note(keyIn(source.key, name));
  const all = source.membersNamed(name, space);
  if (!all[0]) return NONE;
  evaluator.cells.note(all[0].key);
  return all.filter((each) => !each.has(Flag.private) || isWithin(to, source, evaluator));
}

/** The modules whose members a module takes over through wildcards, in the order of lookup. */
function wildcardsOf(module: Declaration, evaluator: Evaluator): readonly Target[] {
  module.wildcardsCell ??= new Cell(module.key);
  return evaluator.cells.get(module.wildcardsCell, () => collect(module, evaluator)) ?? NONE;
}

function collect(module: Declaration, evaluator: Evaluator): Target[] {
  const found = new Set<Target>([module]);
  const add = ({ unit, bases }: Declaration): void => {
    const space = unit.rules.declaredAs ? Space.namespace : Space.value;
    for (const source of evaluator.valuesOf(unit, bases, space).flatMap(sourcesIn)) {
      if (found.has(source)) continue;
      found.add(source);
      if (source.is !== 'declaration' || source.isClassLike()) continue;
      if (!source.has(Flag.sealed) || isWithin(module, source, evaluator)) add(source);
    }
  };
  add(module);
  return [...found].slice(1);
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
