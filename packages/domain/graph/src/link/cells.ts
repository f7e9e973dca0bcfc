import type { Key } from '../keys.ts';

const FRESH = 0;
/** Being computed, or finished as part of a cycle that is still being computed. */
const OPEN = 1;
const DONE = 2;

/** How many computations may wait on one another. More would not fit on the stack. */
const MAX_DEPTH = 250;

/** One remembered result, with what it was computed from. */
export class Cell<Value> {
  state = FRESH;
  value: Value | undefined = undefined;
  readonly key: Key;
  reads: (Cell<unknown> | Key)[] | undefined = undefined;
  /** When its computation began, and the earliest open cell that it has led back to. */
  order = 0;
  lowest = 0;
  /** The last task that has noted its keys. */
  notedBy = 0;

  constructor(key: Key) {
    this.key = key;
  }
}

interface Computation {
  readonly cell: Cell<unknown>;
  readonly compute: () => unknown;
  /** It, and the computations that were given up to make room for it. */
  readonly readers: readonly Cell<unknown>[];
}

/**
 * Remembers results, and tells each task which keys its results stand on.
 *
 * A result must not depend on what was asked before it, or linking one file again would not give
 * what linking all of them does. So every cell of a cycle is unknown, wherever the cycle is entered
 * (they are found as in Tarjan's algorithm), and a chain is followed to its end however long it is.
 */
export class Cells {
  /** Tells the computation in progress from every other. */
  frame = 0;
  #clock = 0;
  #task = 0;
  #keys = new Set<Key>();
  #current: Cell<unknown> | undefined;
  #compute: (() => unknown) | undefined;
  #depth = 0;
  readonly #open: Cell<unknown>[] = [];
  readonly #named = new Map<string, Cell<unknown>>();

  /** Runs `work`, and also gives the keys that it looked at. */
  track<Result>(work: () => Result): { result: Result; keys: ReadonlySet<Key> } {
    this.#keys = new Set();
    this.frame = this.#task = ++this.#clock;
    try {
      return { result: work(), keys: this.#keys };
    } finally {
      this.#unwind();
    }
  }

  note(key: Key): void {
    if (this.#current) addRead(this.#current, key);
    else this.#keys.add(key);
  }

  get<Value>(cell: Cell<Value>, compute: () => Value | undefined): Value | undefined {
    if (cell.state === FRESH) this.#fill(cell, compute);
    const reader = this.#current;
    if (!reader) {
      if (cell.notedBy !== this.#task) this.#noteAll(cell);
      return cell.value;
    }
    addRead(reader, cell);
    if (cell.state === OPEN) reader.lowest = Math.min(reader.lowest, cell.lowest, cell.order);
    return cell.value;
  }

  /** The same for a result that belongs to no declaration. A name must always stand for the same. */
  getAt<Value>(name: string, compute: () => Value | undefined): Value | undefined {
    let cell = this.#named.get(name);
    if (!cell) {
      cell = new Cell(0);
      this.#named.set(name, cell);
    }
    return this.get(cell as Cell<Value>, compute);
  }

  /**
   * For work that has just run out of stack: computes the chain that it is on from the far end, a
   * stretch at a time, and then does it again. False if there is no far end, as in a huge cycle.
   */
  resume(work: () => void): boolean {
    const waiting: Computation[] = [];
    // The cells that wait for those. To come to one of them again is to have gone round.
    const above = new Set<Cell<unknown>>();
    for (;;) {
      const [cell, compute] = [this.#current, this.#compute];
      const ended = this.#unwind();
      if (!cell || !compute || above.has(cell)) return false;
      waiting.push({ cell, compute, readers: ended.filter((each) => !above.has(each)) });
      for (const each of ended) above.add(each);
      try {
        this.#finish(waiting, above);
        work();
        return true;
      } catch (error) {
        if (!isOverflow(error)) throw error;
      }
    }
  }

  #finish(waiting: Computation[], above: Set<Cell<unknown>>): void {
    for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
      this.get(next.cell, next.compute);
      for (const reader of next.readers) above.delete(reader);
      waiting.pop();
    }
  }

  #fill<Value>(cell: Cell<Value>, compute: () => Value | undefined): void {
    const { frame } = this;
    const reader = this.#current;
    const outer = this.#compute;
    const position = this.#open.push(cell) - 1;
    cell.state = OPEN;
    this.frame = cell.order = ++this.#clock;
    cell.lowest = cell.order + 1;
    this.#current = cell;
    this.#compute = compute;
    if (++this.#depth > MAX_DEPTH) throw new RangeError('Too long a chain.');
    const value = compute();
    this.#current = reader;
    this.#compute = outer;
    this.frame = frame;
    this.#depth--;
    // An array that has grown has room for sixteen more, and there are millions of these.
    if (cell.reads && cell.reads.length > 1) cell.reads = cell.reads.slice();

    if (cell.lowest < cell.order) return;
    if (cell.lowest > cell.order) cell.value = value;
    while (this.#open.length > position) (this.#open.pop() as Cell<unknown>).state = DONE;
  }

  /** Forgets the computations that an exception has ended, but not what they looked at. */
  #unwind(): Cell<unknown>[] {
    const ended = this.#open.splice(0);
    for (const cell of ended) this.#noteAll(cell);
    for (const cell of ended) {
      cell.state = FRESH;
      cell.reads = undefined;
      cell.notedBy = 0;
    }
    this.#current = undefined;
    this.#depth = 0;
    this.frame = this.#task;
    return ended;
  }

  #noteAll(first: Cell<unknown>): void {
    const waiting: (Cell<unknown> | Key)[] = [];
    for (
      let next: Cell<unknown> | Key | undefined = first;
      next !== undefined;
      next = waiting.pop()
    ) {
      if (typeof next === 'number') this.#keys.add(next);
      else if (next.notedBy !== this.#task) {
        next.notedBy = this.#task;
        this.#keys.add(next.key);
        const reads: readonly (Cell<unknown> | Key)[] = next.reads ?? NO_READS;
        for (let at = 0; at < reads.length; at++) waiting.push(reads[at] as Cell<unknown> | Key);
      }
    }
  }
}

const NO_READS: readonly Key[] = [];

export function isOverflow(error: unknown): boolean {
  return error instanceof RangeError;
}

function addRead(reader: Cell<unknown>, read: Cell<unknown> | Key): void {
  if (reader.reads) reader.reads.push(read);
  else reader.reads = [read];
}
