/*
 * What is built into JavaScript and TypeScript, as far as it carries values of the repository's own
 * types. A class need not list its other members.
 */

export const PRELUDE = `
class Generator<T> {
  '@item': T;
  next(): { value: T };
  toArray(): T[];
}
class Array<T> extends Generator<T> {
  static isArray(value): value is unknown[];
  static from<T>(items: Generator<T>): T[];
  static from<T, U>(items: Generator<T>, change: (item: T) => U): U[];
  map<U>(change: (item: T) => U): U[];
  flatMap<U>(change: (item: T) => U[]): U[];
  reduce<U>(step: (sum: U, item: T) => U, first: U): U;
  forEach(visit: (item: T) => void): void;
  some(test: (item: T) => void): boolean;
  every(test: (item: T) => void): boolean;
  findIndex(test: (item: T) => void): number;
  find(test: (item: T) => void): T;
  findLast(test: (item: T) => void): T;
  filter(test: (item: T) => void): T[];
  sort(compare: (a: T, b: T) => void): T[];
  toSorted(compare: (a: T, b: T) => void): T[];
  push(...items: T[]): number;
  at(): T;
  pop(): T;
  shift(): T;
  slice(): T[];
  splice(): T[];
  concat(): T[];
  reverse(): T[];
  values(): Generator<T>;
  entries(): Generator<[number, T]>;
  join(): string;
  length: number;
}
class Set<T> extends Generator<T> {
  constructor(items: Generator<T>);
  add(item: T): this;
  forEach(visit: (item: T) => void): void;
  keys(): Generator<T>;
  values(): Generator<T>;
}
class Map<K, V> extends Generator<[K, V]> {
  constructor(entries: Generator<[K, V]>);
  get(key: K): V;
  set(key: K, value: V): this;
  forEach(visit: (value: V, key: K) => void): void;
  keys(): Generator<K>;
  values(): Generator<V>;
  entries(): Generator<[K, V]>;
}
class WeakRef<T> {
  constructor(target: T);
  deref(): T;
}
class Promise<T> {
  '@awaited': T;
  constructor(start: (resolve: (value: T) => void) => void);
  static resolve<T>(value: Promise<T> | T): Promise<T>;
  static all<A, B, C, D, E, F>(promises: [Later<A>, Later<B>, Later<C>, Later<D>, Later<E>, Later<F>]): Promise<[A, B, C, D, E, F]>;
  static all<T>(promises: Generator<Promise<T> | T>): Promise<T[]>;
  then<U>(next: (value: T) => Promise<U> | U): Promise<U>;
  catch(): Promise<T>;
  finally(): Promise<T>;
}
class Object {
  static assign<A, B, C>(a: A, b: B, c: C): C & B & A;
  static create<T>(prototype: T): T;
  static freeze<T>(value: T): T;
  static keys(): string[];
  static values<T>(of: Record<string, T>): T[];
  static entries<T>(of: Record<string, T>): [string, T][];
}
class String {
  split(): string[];
  replace(): string;
  slice(): string;
  trim(): string;
  toLowerCase(): string;
}
class Number {}
class Boolean {}
class RegExp {}

interface Record<K, V> { [key: string]: V }
type Later<T> = Promise<T> | T;
type Same<T> = T;
export {
  Array, Boolean, Generator, Map, Number, Object, Promise, Record, RegExp, Set, String, WeakRef,
  Array as ReadonlyArray, Array as ArrayLike, Map as ReadonlyMap, Map as WeakMap,
  Set as ReadonlySet, Set as WeakSet, Promise as PromiseLike,
  Generator as Iterable, Generator as Iterator, Generator as IterableIterator,
  Generator as AsyncGenerator, Generator as AsyncIterable, Generator as AsyncIterableIterator,
  Same as Exclude, Same as Extract, Same as NoInfer, Same as NonNullable, Same as Omit,
  Same as Partial, Same as Pick, Same as Readonly, Same as Required,
};
`;

/** Built-in names of which nothing more needs to be known, with those that test runners add. */
export const GLOBALS = `
AbortController AbortSignal ArrayBuffer BigInt Blob Buffer CustomEvent DataView Date Document Element
Error Event EventTarget File FormData Function HTMLElement Headers Intl JSON Math Node Proxy
RangeError ReadableStream Reflect Request Response Symbol SyntaxError TextDecoder TextEncoder
TypeError URL URLSearchParams Uint8Array atob btoa clearInterval clearTimeout console crypto
decodeURI decodeURIComponent document encodeURI encodeURIComponent fetch isFinite isNaN localStorage
navigator parseFloat parseInt performance process queueMicrotask requestAnimationFrame require
setImmediate setInterval setTimeout structuredClone window
after afterAll afterEach before beforeAll beforeEach describe expect it jest test vi`;
