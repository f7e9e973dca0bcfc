import { lazy, memoized } from '@codegenie/contracts';
import type { Key } from '@codegenie/graph';
import { COUNT_BITS, type Field, keyOfTerm, Passage } from './model.ts';
import type { Segment } from './segment.ts';

/**
 * A large segment that is seldom written, and a small one of what has changed since, read as one. Entries
 * and passages are numbered through both. No posting is of an outdated entry, and no total counts one.
 */
export class TextIndex {
  readonly names: readonly string[];
  readonly notes: () => readonly string[];
  /** `Passage.width` cells for each. */
  readonly passages: Int32Array;
  /** For each entry, its first passage and the length of all. */
  readonly firstPassages: Int32Array;
  readonly lengths: Int32Array;
  readonly totals: { readonly entries: number; readonly passages: number; readonly length: number };
  readonly #main: Segment;
  readonly #recent: Segment | undefined;
  readonly #isOutdated: Uint8Array;

  constructor(main: Segment, recent: Segment | undefined) {
    this.#main = main;
    this.#recent = recent;
    this.names = main.names.concat(recent?.names ?? []);
    this.notes = lazy(() => main.notes().concat(recent?.notes() ?? []));
    this.passages = joinedPassages(main, recent);
    this.#isOutdated = new Uint8Array(this.names.length);
    for (const entry of recent?.header.outdated ?? []) this.#isOutdated[entry] = 1;
    this.firstPassages = new Int32Array(this.names.length);
    this.lengths = new Int32Array(this.names.length);
    this.totals = this.#addUp();
  }

  get(passage: number, column: number): number {
    return this.passages[passage * Passage.width + column] as number;
  }

  /** The entries that are current. */
  entries(): number[] {
    return [...this.names.keys()].filter((entry) => !this.#isOutdated[entry]);
  }

  entryOf(name: string): number | undefined {
    const entry = this.names.lastIndexOf(name);
    return entry === -1 || this.#isOutdated[entry] ? undefined : entry;
  }

  /** In the order of their passages. */
  postingsOf(field: Field, term: string): Uint32Array {
    return this.#postingsOf(keyOfTerm(field, term));
  }

  passagesWith(field: Field, term: string): number[] {
    return Array.from(this.postingsOf(field, term), (posting) => posting >>> COUNT_BITS);
  }

  readonly #postingsOf = memoized((key: Key): Uint32Array => {
    const old = this.#main.postingsOf(key);
    if (!this.#recent) return old;
    const added = this.#recent.postingsOf(key);
    const all = new Uint32Array(old.length + added.length);
    let count = 0;
    for (let at = 0; at < old.length; at++) {
      const posting = old[at] as number;
      if (!this.#isOutdated[this.get(posting >>> COUNT_BITS, Passage.entry)])
        all[count++] = posting;
    }
    const shift = (this.#main.passages.length / Passage.width) * 2 ** COUNT_BITS;
    for (const posting of added) all[count++] = posting + shift;
    return all.subarray(0, count);
  });

  #addUp(): TextIndex['totals'] {
    const { passages, lengths, firstPassages } = this;
    const isOutdated = this.#isOutdated;
    let [count, length] = [0, 0];
    for (let row = passages.length - Passage.width; row >= 0; row -= Passage.width) {
      const entry = passages[row] as number;
      if (isOutdated[entry]) continue;
      const own = passages[row + Passage.length] as number;
      firstPassages[entry] = row / Passage.width;
      (lengths[entry] as number) += own;
      length += own;
      count++;
    }
    const entries = this.names.length - (this.#recent?.header.outdated.length ?? 0);
    return { entries, passages: count, length };
  }
}

function joinedPassages({ passages, names }: Segment, recent: Segment | undefined): Int32Array {
  if (!recent?.names.length) return passages;
  const all = new Int32Array(passages.length + recent.passages.length);
  all.set(passages);
  all.set(recent.passages, passages.length);
  for (let row = passages.length; row < all.length; row += Passage.width)
    (all[row + Passage.entry] as number) += names.length;
  return all;
}
