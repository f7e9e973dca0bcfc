import { MAX_OPTIONS } from '../facts/terms.ts';
import type { Declaration } from './declaration.ts';

/** What type parameters stand for. A class or an interface as the parameter is its receiver. */
export type Bindings = readonly Binding[];
export interface Binding {
  readonly parameter: Declaration;
  readonly value: Value | undefined;
}

/** What is known of a value. Nothing is `undefined`. `isOpen` says that it mentions a parameter. */
export type Value =
  Instance | Callable | Type | Variable | Tuple | Combination | Above | Outside | Folders;

/** An instance of a class or an interface, or an object, a module or a namespace itself. */
export interface Instance {
  readonly is: 'instance';
  readonly isOpen: boolean;
  readonly of: Declaration;
  readonly bindings: Bindings;
}

export interface Callable {
  readonly is: 'function';
  readonly isOpen: boolean;
  readonly of: Declaration;
  readonly bindings: Bindings;
}

/** A class, or anything else that names a type. */
export interface Type {
  readonly is: 'type';
  readonly isOpen: boolean;
  /** What has the type parameters, if it is generic and has not been given arguments. */
  readonly of: Declaration | undefined;
  readonly instance: Value | undefined;
}

/** A type parameter, or the receiver of a class or an interface. */
export interface Variable {
  readonly is: 'variable';
  readonly isOpen: true;
  readonly of: Declaration;
}

export interface Tuple {
  readonly is: 'tuple';
  readonly isOpen: boolean;
  readonly items: readonly (Value | undefined)[];
  readonly sequence: Value | undefined;
}

export interface Combination {
  readonly is: 'either' | 'both';
  readonly isOpen: boolean;
  readonly parts: readonly Value[];
}

/** A receiver seen through `super`. */
export interface Above {
  readonly is: 'above';
  readonly isOpen: false;
  readonly receiver: Value;
}

/** Something from another package, or built into the language. */
export interface Outside {
  readonly is: 'outside';
  readonly isOpen: false;
  readonly id: string;
  /** Whether it has type arguments, so that its members may hold values of the repository. */
  readonly isGeneric: boolean;
  /** The name of its type, where that is known and the language has a use for it. */
  readonly name: string;
}

export interface Folders {
  readonly is: 'folders';
  readonly isOpen: false;
  readonly paths: readonly string[];
}

/** What a name can stand for. */
export type Target = Declaration | Outside | Folders;

/** One of a module's list of wildcards. Those up to the position `last` are reached through it. */
export interface Wildcard {
  readonly source: Target;
  readonly last: number;
}

/** What a declaration inherits from, in the order of lookup and in terms of its own parameters. */
export type Ancestry = readonly (Instance | Outside)[];

export interface Inherited {
  readonly targets: readonly Target[];
  /** The ancestor that has them. */
  readonly from: Instance | undefined;
}

export const NO_BINDINGS: Bindings = [];
export const GLOBAL = outside('builtin');
/** A member that the prelude leaves out, of which nothing more is known. */
export const BUILTIN = outside('builtin', true);

/** Stands for options that were too many to keep. A call on it is unresolved. */
export const MORE = outside('');

export function outside(id: string, isGeneric = false, name = ''): Outside {
  return { is: 'outside', isOpen: false, id, isGeneric, name };
}

/** What an outside type has is not of that type. */
export function unnamed(value: Outside): Outside {
  return value.name === '' ? value : outside(value.id, value.isGeneric);
}

export function instance(of: Declaration, bindings = NO_BINDINGS): Instance {
  return { is: 'instance', isOpen: of.isNested || bindings.some(isOpenBinding), of, bindings };
}

export function callable(of: Declaration, bindings = NO_BINDINGS): Callable {
  return { is: 'function', isOpen: true, of, bindings };
}

export function typeOf(of: Value | undefined, generic?: Declaration): Type {
  return { is: 'type', isOpen: of?.isOpen ?? false, of: generic, instance: of };
}

export function variable(of: Declaration): Variable {
  return { is: 'variable', isOpen: true, of };
}

export function tuple(items: readonly (Value | undefined)[], sequence: Value | undefined): Tuple {
  return { is: 'tuple', isOpen: items.some((item) => item?.isOpen), items, sequence };
}

export function either(options: readonly (Value | undefined)[]): Value | undefined {
  return combine('either', options);
}

export function both(parts: readonly (Value | undefined)[]): Value | undefined {
  return combine('both', parts);
}

/** What is unknown is left out: the rest is still true. */
export function combine(
  is: Combination['is'],
  values: readonly (Value | undefined)[],
): Value | undefined {
  if (values.length < 2) return values[0];
  const parts: Value[] = [];
  const add = (value: Value): void => {
    if (parts.length > MAX_OPTIONS || parts.some((part) => isAlike(part, value))) return;
    parts.push(parts.length < MAX_OPTIONS ? value : MORE);
  };
  for (const value of values) {
    if (value?.is === is) value.parts.forEach(add);
    else if (value) add(value);
  }
  return parts.length < 2 ? parts[0] : { is, isOpen: parts.some((part) => part.isOpen), parts };
}

export function boundIn(bindings: Bindings, parameter: Declaration): Binding | undefined {
  for (let at = 0; at < bindings.length; at++) {
    const binding = bindings[at] as Binding;
    if (binding.parameter === parameter) return binding;
  }
  return undefined;
}

function isOpenBinding({ value }: Binding): boolean {
  return value?.isOpen ?? false;
}

/** By content and never by identity, since whether a value is shared depends on what came before. */
function isAlike(a: Value | undefined, b: Value | undefined, depth = 2): boolean {
  if (!a || !b || a.is !== b.is) return a === b;
  if (depth === 0) return 'of' in a && a.of === (b as Instance).of;
  switch (a.is) {
    case 'instance':
    case 'function':
      return (
        a.of === (b as Instance).of && areAlike(a.bindings, (b as Instance).bindings, depth - 1)
      );
    case 'variable':
      return a.of === (b as Variable).of;
    case 'type':
      return isAlike(a.instance, (b as Type).instance, depth);
    case 'outside':
      return a.id === (b as Outside).id && a.name === (b as Outside).name;
    default:
      return false;
  }
}

function areAlike(a: Bindings, b: Bindings, depth: number): boolean {
  return a.length === b.length && a.every(({ value }, at) => isAlike(value, b[at]?.value, depth));
}
