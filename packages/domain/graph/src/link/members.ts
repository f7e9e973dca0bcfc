import { Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { keyIn } from '../keys.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { remembered } from './remembered.ts';
import type { Instance, Target } from './values.ts';
import { throughWildcards } from './wildcards.ts';

const NONE: readonly never[] = [];

/** What a declaration itself has of that name. For a module, that includes its wildcards'. */
export function ownMembers(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): readonly Target[] {
  const declared = owner.membersNamed(name, space);
  if (!owner.unit.isPrelude) evaluator.cells.note(declared[0]?.key ?? keyIn(owner.key, name));
  if (declared.length > 0 || !owner.isModuleLike()) return declared;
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

/** What a module stands for, if that is not itself. */
export function wholeOf(module: Declaration, evaluator: Evaluator): Declaration | undefined {
  if (module.kind !== Kind.module) return undefined;
  evaluator.cells.note(keyIn(module.key, Protocol.whole));
  return module.membersNamed(Protocol.whole, Space.all)[0];
}

/** The class whose members every instance has, in a language that has one. */
export function rootClassOf({ rules }: Unit, evaluator: Evaluator): Instance | undefined {
  const alias = evaluator.modules.prelude(rules).members().get(Protocol.root)?.[0];
  const root = alias && evaluator.resultOf(alias);
  return root?.is === 'instance' ? root : undefined;
}
