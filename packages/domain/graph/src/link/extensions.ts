import { folderOf } from '@codegenie/formats/paths';
import { Kind, Protocol, Space } from '../facts/vocabulary.ts';
import { directBasesOf, viewAs } from './ancestry.ts';
import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { Inference } from './generics.ts';
import { inheritedMembers } from './inherited.ts';
import { ownMembers } from './members.ts';
import type { Hit, Query } from './query.ts';
import { substitute } from './substitute.ts';
import { boundOf, ownInstance } from './type-parameters.ts';
import { both, type Instance, instance, type Outside, type Target, type Value } from './values.ts';

const NONE: readonly never[] = [];

export function extensionsOf(type: Declaration, evaluator: Evaluator): Instance[] {
  const published = evaluator.modules.publishedFor(type.unit, type.name, reachOf(type.unit));
  if (published.length === 0) return [];
  const own = ownInstance(type, evaluator);
  const found = published.flatMap((each) => applied(each, own, evaluator) ?? NONE);
  // A type's own methods come before those that are an interface's.
  return found.sort((a, b) => Number(a.of.bases !== 0) - Number(b.of.bases !== 0));
}

/** The extension through which a value fulfils an interface. Failing that, it is both. */
export function fulfilling(
  value: Value | undefined,
  wanted: Value | undefined,
  evaluator: Evaluator,
): Value | undefined {
  const isWanted = (base: Instance | Outside): boolean =>
    base.is === 'instance'
      ? wanted?.is === 'instance' && wanted.of === base.of
      : wanted?.is === 'outside' && wanted.name === base.name;
  const extension =
    value?.is === 'instance' && value.of.isExtensible()
      ? extensionsOf(value.of, evaluator).find(({ of }) =>
          directBasesOf(of, evaluator).some(isWanted),
        )
      : undefined;
  return extension ? substitute(extension, (value as Instance).bindings) : both([value, wanted]);
}

/**
 * A member from an extension that only some files see: one in a test, one of a type from elsewhere,
 * or one of every type. The last two count only where their interface is in scope.
 */
export function inOtherExtensions(
  value: Instance | Outside,
  query: Query,
  receiver: Value,
  evaluator: Evaluator,
): readonly Hit[] {
  const { unit } = query;
  const { modules } = evaluator;
  const isOwn = value.is === 'instance' && !value.of.unit.isPrelude;
  const name = value.is === 'instance' ? value.of.name : value.name;
  const inTests =
    isOwn && unit.isTest ? modules.published(name, unit.rules, true, reachOf(value.of.unit)) : NONE;
  const hit = firstHit(inTests, value, query, receiver, evaluator);
  if (hit.length > 0 || unit.rules.extensions !== 'anywhere' || name === '') return hit;
  const names = isOwn ? [Protocol.any] : [name, Protocol.any];
  const offered = names
    .flatMap((each) => offering(each, query, evaluator))
    .filter((extension) => isInScope(extension, unit, evaluator));
  return firstHit(offered, value, query, receiver, evaluator);
}

function reachOf({ rules, folder }: Unit): ((path: string) => boolean) | undefined {
  return rules.extensions === 'in its folder' ? (path) => folderOf(path) === folder : undefined;
}

/** The extensions under a name whose interface is the repository's own, and has the member. */
function offering(name: string, query: Query, evaluator: Evaluator): readonly Declaration[] {
  const { unit, space } = query;
  const key = `${name} ${query.name} ${space} ${unit.isTest}`;
  const search = (): Declaration[] =>
    evaluator.modules.publishedFor(unit, name).filter((extension) => {
      const fulfilled = interfaceOf(extension, evaluator);
      return fulfilled && ownMembers(fulfilled, query.name, space, evaluator).length > 0;
    });
  return evaluator.cells.getAt(key, search) ?? NONE;
}

function interfaceOf(extension: Declaration, evaluator: Evaluator): Declaration | undefined {
  evaluator.cells.note(extension.key);
  const [base] = directBasesOf(extension, evaluator);
  return base?.is === 'instance' && !base.of.unit.isPrelude ? base.of : undefined;
}

function isInScope(extension: Declaration, unit: Unit, evaluator: Evaluator): boolean {
  const wanted = interfaceOf(extension, evaluator) as Declaration;
  if (wanted.unit === unit) return true;
  return [wanted.name, Protocol.inScope + wanted.name]
    .flatMap((name) => ownMembers(unit.declaration(0), name, Space.type, evaluator))
    .some((each) => meaningsOf(each, evaluator).includes(wanted));
}

function meaningsOf(target: Target, evaluator: Evaluator): readonly Target[] {
  if (target.is !== 'declaration' || target.kind !== Kind.alias) return [target];
  return evaluator.targetsOf(target.unit, target.value, Space.type);
}

function firstHit(
  extensions: readonly Declaration[],
  value: Instance | Outside,
  { name, space }: Query,
  receiver: Value,
  evaluator: Evaluator,
): readonly Hit[] {
  for (const extension of extensions) {
    const own = applied(extension, value, evaluator);
    if (!own) continue;
    const targets = ownMembers(extension, name, space, evaluator);
    const found =
      targets.length > 0
        ? { targets, from: undefined }
        : inheritedMembers(extension, name, space, evaluator);
    if (found.targets[0]?.is === 'declaration')
      return [{ ...found, bindings: own.bindings, receiver }];
  }
  return NONE;
}

/** The extension as it is for a value, if it is of that value's type. */
function applied(
  extension: Declaration,
  value: Instance | Outside,
  evaluator: Evaluator,
): Instance | undefined {
  const written = extension.kind === Kind.extension ? evaluator.resultOf(extension) : undefined;
  const options = written?.is === 'either' ? written.parts : [written];
  const type = options.find((each) => each && isOf(value, each, extension, evaluator));
  if (!type) return undefined;
  const inference = new Inference([], evaluator);
  inference.match(type, value);
  return instance(extension, inference.bindings);
}

function isOf(
  value: Instance | Outside,
  type: Value,
  extension: Declaration,
  evaluator: Evaluator,
): boolean {
  switch (type.is) {
    case 'instance':
      return value.is === 'instance' && value.of === type.of;
    case 'outside':
      return value.is === 'outside' && value.id === type.id;
    case 'variable': {
      const bound = boundOf(type.of, evaluator);
      return (bound?.is === 'both' ? bound.parts : [bound]).every((each) =>
        meets(value, each, extension, evaluator),
      );
    }
    default:
      return false;
  }
}

/** What is from elsewhere cannot be checked. It is taken to hold, unless it is what the extension gives. */
function meets(
  value: Instance | Outside,
  bound: Value | undefined,
  extension: Declaration,
  evaluator: Evaluator,
): boolean {
  if (bound?.is !== 'instance' || bound.of.unit.isPrelude) return true;
  if (value.is === 'instance' && !value.of.unit.isPrelude)
    return viewAs(value, bound.of, evaluator) !== undefined;
  return bound.of !== interfaceOf(extension, evaluator);
}
