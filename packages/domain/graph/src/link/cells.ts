import type { Key } from './keys.ts';

const FRESH = 0;
/** Being computed, or finished as part of a cycle that is still being computed. */
const OPEN = 1;
const DONE = 2;

/** A judgment: ten times the longest chain of inferences in the repositories that we tried. */
const MAX_HEIGHT = 250;

/** One remembered result, with what it was computed from. */
export class Cell<Value> {
  state = FRESH;
  value: Value | undefined = undefined;
  readonly key: Key;
  reads: (Cell<unknown> | Key)[] | undefined = undefined;
  /** When its computation began, and the earliest open cell that it has led back to. */
  order = 0;
  lowest = 0;
  height = 1;
  /** The last task that has noted its keys. */
  notedBy = 0;

  constructor(key: Key) {
    this.key = key;
  }
}

/**
 * Remembers results, and tells each task which keys its results stand on.
 *
 * A result must not depend on what was asked before it, or linking one file again would not give
 * what linking all of them does. So every cell of a cycle is unknown, wherever the cycle is entered
 * (they are found as in Tarjan's algorithm), and a chain is too long whether or not part of it is
 * remembered.
 */
export class Cells {
  /** Tells the computation in progress from every other. */
  frame = 0;
  #clock = 0;
  #task = 0;
  #keys = new Set<Key>();
  #current: Cell<unknown> | undefined;
  #depth = 0;
  readonly #open: Cell<unknown>[] = [];

  /** Runs `work`, and also gives the keys that it looked at. */
  track<Result>(work: () => Result): { result: Result; keys: ReadonlySet<Key> } {
    this.#keys = new Set();
    this.frame = this.#task = ++this.#clock;
    try {
      return { result: work(), keys: this.#keys };
    } finally {
      this.recover();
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
    else if (cell.height >= reader.height) reader.height = cell.height + 1;
    if (this.#depth + cell.height > MAX_HEIGHT) throw new RangeError('Too long a chain.');
    return cell.value;
  }

  /** After an exception: forgets the computations that it ended, but not what they looked at. */
  recover(): void {
    for (const cell of this.#open) this.#noteAll(cell);
    for (const cell of this.#open.splice(0)) {
      Object.assign(cell, { state: FRESH, reads: undefined, height: 1, notedBy: 0 });
    }
    this.#current = undefined;
    this.#depth = 0;
    this.frame = this.#task;
  }

  #fill<Value>(cell: Cell<Value>, compute: () => Value | undefined): void {
    const { frame } = this;
    const reader = this.#current;
    const position = this.#open.push(cell) - 1;
    if (++this.#depth > MAX_HEIGHT) throw new RangeError('Too long a chain.');
    cell.state = OPEN;
    this.frame = cell.order = ++this.#clock;
    cell.lowest = cell.order + 1;
    this.#current = cell;
    const value = compute();
    this.#current = reader;
    this.frame = frame;
    this.#depth--;

    if (cell.lowest < cell.order) return;
    if (cell.lowest > cell.order) cell.value = value;
    while (this.#open.length > position) (this.#open.pop() as Cell<unknown>).state = DONE;
  }

  #noteAll(cell: Cell<unknown>): void {
    cell.notedBy = this.#task;
    this.#keys.add(cell.key);
    const { reads } = cell;
    if (!reads) return;
    for (let at = 0; at < reads.length; at++) {
      const read = reads[at] as Cell<unknown> | Key;
      if (typeof read === 'number') this.#keys.add(read);
      else if (read.notedBy !== this.#task) this.#noteAll(read);
    }
  }
}

function addRead(reader: Cell<unknown>, read: Cell<unknown> | Key): void {
  if (reader.reads) reader.reads.push(read);
  else reader.reads = [read];
}
