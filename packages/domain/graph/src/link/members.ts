import { Flag, Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { keyIn, wildcardKeyOf } from '../keys.ts';
import { ancestryOf, wildcardsOf } from './ancestry.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { BUILTIN, type Inherited, type Target } from './values.ts';

const NONE: readonly never[] = [];
export const NOTHING: Inherited = { targets: NONE, from: undefined };

/** What a declaration itself has of that name. For a module, that includes its wildcards'. */
export function ownMembers(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  const declared = owner.membersNamed(name, space);
  if (!owner.unit.isPrelude) evaluator.cells.note(declared[0]?.key ?? keyIn(owner.key, name));
  if (declared.length > 0 || owner.kind !== Kind.module) return declared;
  return wildcardMembers(owner, name, space, evaluator);
}

export function wildcardMembers(
  module: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  evaluator.cells.note(module.key);
  return module.bases === 0
    ? NONE
    : remembered(module, name, space, evaluator, throughWildcards).targets;
}

/** What the nearest ancestor has of that name. */
export function inheritedMembers(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  evaluator.cells.note(owner.key);
  if (owner.bases === 0 || owner.kind === Kind.module) return NOTHING;
  return remembered(owner, name, space, evaluator, throughAncestors);
}

/** What a module stands for, if that is not itself. */
export function wholeOf(module: Declaration, evaluator: Evaluator): Declaration | undefined {
  if (module.kind !== Kind.module) return undefined;
  evaluator.cells.note(keyIn(module.key, Protocol.whole));
  return module.membersNamed(Protocol.whole, Space.all)[0];
}

type Search = (owner: Declaration, name: string, space: number, evaluator: Evaluator) => Inherited;

function remembered(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
  search: Search,
): Inherited {
  owner.inheritedCells ??= [];
  owner.inheritedCells[space] ??= new Map();
  const cells = owner.inheritedCells[space];
  let cell = cells.get(name);
  if (!cell) {
    cell = new Cell(owner.key);
    cells.set(name, cell);
  }
  return evaluator.cells.get(cell, () => search(owner, name, space, evaluator)) ?? NOTHING;
}

function throughWildcards(
  module: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  // One key for all the modules that lack the name, of which a barrel may have hundreds.
  evaluator.cells.note(wildcardKeyOf(name));
  let external: Target | undefined;
  for (const source of wildcardsOf(module, evaluator)) {
    if (source.is !== 'declaration') {
      external ??= source;
      continue;
    }
    if (source.kind !== Kind.module) evaluator.cells.note(keyIn(source.key, name));
    const targets = source.membersNamed(name, space).filter((each) => !each.has(Flag.private));
    if (targets[0]) {
      evaluator.cells.note(targets[0].key);
      return { targets, from: undefined };
    }
  }
  return external && name !== Protocol.whole ? { targets: [external], from: undefined } : NOTHING;
}

/** An ancestor from another package may have any member, so it answers too if it comes first. */
function throughAncestors(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  let external: Target | undefined;
  for (const ancestor of ancestryOf(owner, evaluator)) {
    if (ancestor.is === 'outside') {
      external ??= ancestor;
      continue;
    }
    const targets = ownMembers(ancestor.of, name, space, evaluator);
    if (targets.length > 0)
      return {
        targets: external && external !== BUILTIN ? [...targets, external] : targets,
        from: ancestor,
      };
    if (ancestor.of.unit.isPrelude && ancestor.of.isClassLike() && name[0] !== '@')
      external ??= BUILTIN;
  }
  return external ? { targets: [external], from: undefined } : NOTHING;
}
