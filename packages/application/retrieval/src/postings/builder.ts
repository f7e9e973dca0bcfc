import type { Key } from '@codegenie/graph';
import { termsOfWord, wordsOf } from '../words/terms.ts';
import { COUNT_BITS, type Entry, Field, keyOfTerm, MAX_COUNT, Passage } from './model.ts';
import type { Content, Segment } from './segment.ts';

/** A list of integers that grows. */
class Integers {
  cells = new Uint32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.cells.length) {
      const cells = new Uint32Array(this.length * 2);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.cells[this.length++] = value;
  }
}

/** Collects a segment: from text, passage by passage, and from other segments without their text. */
export class SegmentBuilder {
  readonly #entries: Entry[] = [];
  readonly #passages = new Integers();
  /** Terms are numbered as they come. */
  readonly #numbers = new Map<Key, number>();
  readonly #numbersByWord = Object.values(Field).map(() => new Map<string, readonly number[]>());
  /** For each posting, its term. */
  readonly #terms = new Integers();
  readonly #postings = new Integers();
  /** For each term, its count in the passage at hand. */
  readonly #counts = new Integers();
  #counted: number[] = [];
  #length = 0;

  /** The passages that follow are of this entry, which must get at least one. */
  startEntry(entry: Entry): void {
    this.#entries.push(entry);
  }

  addText(field: Field, text: string): void {
    const known = this.#numbersByWord[field] as Map<string, readonly number[]>;
    for (const word of wordsOf(text)) {
      let numbers = known.get(word);
      if (!numbers) {
        numbers = termsOfWord(word).map((term) => this.#numberOf(keyOfTerm(field, term)));
        // A part of a long text would keep all of it in memory.
        known.set(word.length > 12 ? Buffer.from(word).toString() : word, numbers);
      }
      for (let at = 0; at < numbers.length; at++) this.#count(numbers[at] as number);
      if (field === Field.body) this.#length += numbers.length;
    }
  }

  addExact(text: string): void {
    this.#count(this.#numberOf(keyOfTerm(Field.exact, text)));
  }

  /** All that was added since the last passage is of this one. */
  endPassage(symbol: number, kind: number): void {
    const passage = this.#passages.length / Passage.width;
    const { cells } = this.#counts;
    let norm = 0;
    for (const term of this.#counted) {
      const count = Math.min(cells[term] as number, MAX_COUNT);
      this.#post(term, passage, count);
      norm += count === 1 ? 1 : (1 + Math.log(count)) ** 2;
      cells[term] = 0;
    }
    for (const cell of [
      this.#entries.length - 1,
      symbol,
      kind,
      this.#length,
      Math.round(norm * 10),
    ])
      this.#passages.push(cell);
    this.#counted = [];
    this.#length = 0;
  }

  addSegment(segment: Segment, isKept: (entry: number) => boolean): void {
    const { names, passages, keys, starts } = segment;
    const renumbered = new Int32Array(passages.length / Passage.width).fill(-1);
    for (let at = 0, last = -1; at < renumbered.length; at++) {
      const row = passages.subarray(at * Passage.width, (at + 1) * Passage.width);
      const entry = row[Passage.entry] as number;
      if (!isKept(entry)) continue;
      if (entry !== last) {
        const [version = '', note = ''] = [segment.versions()[entry], segment.notes()[entry]];
        this.startEntry({ name: names[entry] as string, version, note });
      }
      last = entry;
      renumbered[at] = this.#passages.length / Passage.width;
      this.#passages.push(this.#entries.length - 1);
      for (const cell of row.subarray(1)) this.#passages.push(cell);
    }
    const postings = segment.read(0, starts.at(-1) ?? 0);
    for (const [place, key] of keys.entries()) {
      let term: number | undefined;
      for (let at = starts[place] as number; at < (starts[place + 1] as number); at++) {
        const posting = postings[at] as number;
        const passage = renumbered[posting >>> COUNT_BITS] as number;
        if (passage === -1) continue;
        term ??= this.#numberOf(key);
        this.#post(term, passage, posting & MAX_COUNT);
      }
    }
  }

  /** A counting sort by key, which leaves each list in the order of its passages. */
  finish(): Content {
    const keys = Int32Array.from(this.#numbers.keys()).sort();
    const { cells: terms, length } = this.#terms;
    const next = new Int32Array(keys.length);
    for (let at = 0; at < length; at++) (next[terms[at] as number] as number)++;
    const starts = new Int32Array(keys.length + 1);
    for (const [place, key] of keys.entries()) {
      const term = this.#numbers.get(key) as number;
      starts[place + 1] = (starts[place] as number) + (next[term] as number);
      next[term] = starts[place] as number;
    }
    const postings = new Uint32Array(length);
    const { cells } = this.#postings;
    for (let at = 0; at < length; at++)
      postings[(next[terms[at] as number] as number)++] = cells[at] as number;
    const passages = new Int32Array(this.#passages.cells.buffer, 0, this.#passages.length);
    return { entries: this.#entries, passages, keys, starts, postings };
  }

  #numberOf(key: Key): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.#numbers.size;
      this.#numbers.set(key, number);
      this.#counts.push(0);
    }
    return number;
  }

  #count(term: number): void {
    if ((this.#counts.cells[term] as number)++ === 0) this.#counted.push(term);
  }

  #post(term: number, passage: number, count: number): void {
    this.#terms.push(term);
    this.#postings.push((passage << COUNT_BITS) | count);
  }
}
