/** Orders by code unit, so that output is the same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The first item for each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sum(amounts: Iterable<number>): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}

export function sumBy<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}

/** The starts, and then all that steps lead to from them, the nearest first. */
export function closureOf<Item>(
  starts: Iterable<Item>,
  next: (item: Item) => Iterable<Item>,
): Set<Item> {
  const reached = new Set(starts);
  // The loop also visits what it adds, each once.
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/** Computes a value when it is first asked for. */
export function lazy<Value>(compute: () => Value): () => Value {
  let held: { value: Value } | undefined;
  return () => {
    held ??= { value: compute() };
    return held.value;
  };
}

/** A map of a list costs about as much as a search for one item in this many. */
const ITEMS_PER_SEARCH = 8;

/**
 * Finds positions in a sorted list. It is quickest when asked in order, as a list of files mostly is,
 * and makes a map only once it has searched enough to pay for one.
 */
export function positionFinder(sorted: readonly string[]): (item: string) => number | undefined {
  const positions = lazy(() => new Map(sorted.map((item, at) => [item, at])));
  let latest = 0;
  let searches = 0;
  const search = (item: string): number =>
    ++searches * ITEMS_PER_SEARCH > sorted.length
      ? (positions().get(item) ?? latest)
      : leadingCount(sorted, (each) => each < item);
  return (item) => {
    if (sorted[latest] === item) return latest;
    latest = sorted[latest + 1] === item ? latest + 1 : search(item);
    return sorted[latest] === item ? latest : undefined;
  };
}

/** How many items pass a test, in a list where those come first. It is a binary search. */
export function leadingCount<Item>(
  sorted: ArrayLike<Item>,
  passes: (item: Item) => boolean,
): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Computes the value for each key when it is first asked for. */
export function memoized<Key, Value>(
  compute: (key: Key) => Value,
  values: {
    has(key: Key): boolean;
    get(key: Key): unknown;
    set(key: Key, value: Value): unknown;
  } = new Map(),
): (key: Key) => Value {
  return (key) => {
    const held = values.get(key);
    if (held !== undefined || values.has(key)) return held as Value;
    const value = compute(key);
    values.set(key, value);
    return value;
  };
}

/** The same for keys that are objects. Each value goes when its key does. */
export function memoizedWeakly<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  return memoized<Key, Value>(compute, new WeakMap());
}
