import { Kind, Space } from '../facts/vocabulary.ts';
import { ancestryOf } from './ancestry.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { ownMembers, rootClassOf } from './members.ts';
import { NOTHING, remembered } from './remembered.ts';
import { takesTheSame } from './signatures.ts';
import { ownInstance } from './type-parameters.ts';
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
    if (targets.length > 0) {
      return ancestor.of.kind === Kind.extension
        ? throughExtensions(ancestor, ancestry, name, space, evaluator)
        : { targets: withOutside(targets, external), from: ancestor };
    }
    if (mayHaveUnlisted(ancestor.of, name)) external ??= BUILTIN;
  }
  return external ? { targets: [external], from: undefined } : NOTHING;
}

function withOutside(targets: readonly Target[], external: Target | undefined): readonly Target[] {
  return external && external !== BUILTIN ? [...targets, external] : targets;
}

/** The prelude lists only the members whose types matter. */
function mayHaveUnlisted(owner: Declaration, name: string): boolean {
  return owner.unit.isPrelude && owner.isClassLike() && name[0] !== '@';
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

/** Each method that no nearer one overrides. */
function throughAll(
  owner: Declaration,
  name: string,
  space: number,
  evaluator: Evaluator,
): Inherited {
  const methods: Callable[] = [];
  const bindings: Binding[] = [];
  let external: Target | undefined;
  const root = rootClassOf(owner.unit, evaluator);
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
