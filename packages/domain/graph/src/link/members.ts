import { Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { keyIn } from '../keys.ts';
import { ancestryOf } from './ancestry.ts';
import { Cell } from './cells.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { ownInstance } from './generics.ts';
import { takesTheSame } from './signatures.ts';
import {
  type Ancestry,
  type Binding,
  BUILTIN,
  type Callable,
  callable,
  type Inherited,
  type Instance,
  instance,
  type Target,
  unnamed,
} from './values.ts';
import { throughWildcards } from './wildcards.ts';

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

/** What the nearest ancestor has of that name. */
export function inheritedMembers(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  evaluator.cells.note(owner.key);
  if (!owner.mayInherit()) return NOTHING;
  return remembered(owner, name, space, evaluator, throughAncestors);
}

/** A class's methods of that name, and those that it inherits and does not override. */
export function overloadsOf(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  return remembered(owner, name, space, evaluator, throughAll, Space.all + 1 + space);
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
  slot = space,
): Inherited {
  owner.inheritedCells ??= [];
  owner.inheritedCells[slot] ??= new Map();
  const cells = owner.inheritedCells[slot];
  let cell = cells.get(name);
  if (!cell) {
    cell = new Cell(owner.key);
    cells.set(name, cell);
  }
  return evaluator.cells.get(cell, () => search(owner, name, space, evaluator)) ?? NOTHING;
}

/** An ancestor from another package may have any member, so it answers too if it comes first. */
function throughAncestors(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  let external: Target | undefined;
  const ancestry = ancestryOf(owner, evaluator);
  for (const ancestor of ancestry) {
    if (ancestor.is === 'outside') {
      external ??= unnamed(ancestor);
      continue;
    }
    const targets = ownMembers(ancestor.of, name, space, evaluator);
    if (targets.length > 0 && ancestor.of.kind === Kind.extension)
      return throughExtensions(ancestor, ancestry, name, space, evaluator);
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

/** Of one type's extensions, none hides another that is like it in fulfilling an interface or not. */
function throughExtensions(
  first: Instance,
  ancestry: Ancestry,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  const targets: Target[] = [];
  const bindings: Binding[] = [];
  for (let at = ancestry.indexOf(first); at < ancestry.length; at++) {
    const next = ancestry[at];
    if (next?.is !== 'instance' || next.of.kind !== Kind.extension) break;
    if ((next.of.bases === 0) !== (first.of.bases === 0)) break;
    const found = ownMembers(next.of, name, space, evaluator);
    targets.push(...found);
    if (found.length > 0) bindings.push(...next.bindings);
  }
  return { targets, from: instance(first.of, bindings) };
}

function throughAll(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  const methods: Callable[] = [];
  const bindings: Binding[] = [];
  let external: Target | undefined;
  const root = rootOf(owner.unit, evaluator);
  const classes = [
    ownInstance(owner, evaluator),
    ...ancestryOf(owner, evaluator),
    ...(root ? [root] : []),
  ];
  for (const each of classes) {
    if (each.is === 'outside') {
      external ??= unnamed(each);
      continue;
    }
    if (each.of.unit.isPrelude && each.of !== root?.of) external ??= BUILTIN;
    const found = (ownMembers(each.of, name, space, evaluator) as readonly Declaration[])
      .map((method) => callable(method, each.bindings))
      .filter((method) => !methods.some((nearer) => takesTheSame(nearer, method, evaluator)));
    methods.push(...found);
    if (found.length > 0) bindings.push(...each.bindings);
  }
  const targets: Target[] = methods.map(({ of }) => of);
  return { targets: external ? [...targets, external] : targets, from: instance(owner, bindings) };
}

/** The class whose members every instance has, in a language that has one. */
export function rootOf({ rules }: Unit, evaluator: Evaluator): Instance | undefined {
  const [alias] = evaluator.modules.prelude(rules).membersNamed(Protocol.root, Space.all);
  const root = alias && evaluator.resultOf(alias);
  return root?.is === 'instance' ? root : undefined;
}
