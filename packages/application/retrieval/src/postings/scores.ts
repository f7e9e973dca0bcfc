import type { Query } from '../words/query.ts';
import { COUNT_BITS, Field, MAX_COUNT, Passage } from './model.ts';
import type { TextIndex } from './text-index.ts';

/* BM25F, after Robertson and Zaragoza, "The Probabilistic Relevance Framework" (2009). */
const K1 = 2;
const B = 0.75;

/** Judgments: what a term is worth outside the body, in occurrences within it. */
const WEIGHTS: readonly (readonly [Field, number])[] = [
  [Field.name, 3],
  [Field.head, 0.7],
  [Field.place, 0.7],
];

/** A score for each passage or entry, and those that have one. */
export class Scores {
  readonly values: Float64Array;
  readonly found: number[] = [];

  constructor(size: number) {
    this.values = new Float64Array(size);
  }

  add(at: number, amount: number): void {
    if (this.values[at] === 0) this.found.push(at);
    (this.values[at] as number) += amount;
  }

  of(at: number): number {
    return this.values[at] as number;
  }

  clear(): void {
    for (const at of this.found.splice(0)) this.values[at] = 0;
  }
}

export function rarityOf(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

/** `cosine` is that of sparse TF-IDF vectors, weighted lnc.ltc, so no passage's norm depends on another. */
export function scorePassages(
  index: TextIndex,
  query: Query,
  withCosine = true,
): { bm25: Scores; cosine: Scores } {
  const { passages, totals } = index;
  const [bm25, cosine, counts] = Array.from(
    { length: 3 },
    () => new Scores(passages.length / Passage.width),
  ) as [Scores, Scores, Scores];
  const perTerm = (B * totals.passages) / Math.max(1, totals.length);
  for (const [term, weight] of query) {
    const body = index.postingsOf(Field.body, term);
    for (let at = 0; at < body.length; at++) {
      const passage = (body[at] as number) >>> COUNT_BITS;
      const length = passages[passage * Passage.width + Passage.length] as number;
      counts.add(passage, ((body[at] as number) & MAX_COUNT) / (1 - B + length * perTerm));
    }
    for (const [field, worth] of WEIGHTS) {
      const postings = index.postingsOf(field, term);
      for (let at = 0; at < postings.length; at++)
        counts.add((postings[at] as number) >>> COUNT_BITS, worth);
    }
    const rarity = weight * rarityOf(counts.found.length, totals.passages);
    for (const passage of counts.found) {
      const count = counts.of(passage);
      const norm = passages[passage * Passage.width + Passage.norm] as number;
      bm25.add(passage, (rarity * count * (K1 + 1)) / (count + K1));
      if (withCosine) cosine.add(passage, (rarity * Math.log1p(count)) / Math.sqrt(norm));
    }
    counts.clear();
  }
  return { bm25, cosine };
}

/** BM25 of each entry as one text, in one field. */
export function scoreEntries(index: TextIndex, query: Query, field: Field = Field.body): Scores {
  const { passages, totals, lengths } = index;
  const [scores, counts] = [new Scores(lengths.length), new Scores(lengths.length)];
  const perTerm = (B * totals.entries) / Math.max(1, totals.length);
  for (const [term, weight] of query) {
    const postings = index.postingsOf(field, term);
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] as number;
      counts.add(passages[(posting >>> COUNT_BITS) * Passage.width] as number, posting & MAX_COUNT);
    }
    const rarity = weight * rarityOf(counts.found.length, totals.entries);
    for (const entry of counts.found) {
      const count = counts.of(entry) / (1 - B + (lengths[entry] as number) * perTerm);
      scores.add(entry, (rarity * count * (K1 + 1)) / (count + K1));
    }
    counts.clear();
  }
  return scores;
}

/** The best few, in order, without sorting the rest. */
export function bestOf(
  all: readonly number[],
  count: number,
  scoreOf: (each: number) => number,
  compare: (a: number, b: number) => number,
): number[] {
  const scores = Float64Array.from(all, scoreOf);
  const least = scores.toSorted().at(-count) ?? -Infinity;
  return all
    .filter((_, at) => (scores[at] as number) >= least)
    .sort((a, b) => scoreOf(b) - scoreOf(a) || compare(a, b))
    .slice(0, count);
}

/** A query for telling lines apart, in which rare terms weigh more. */
export function byRarity(query: Query, index: TextIndex): Query {
  return new Map(
    Array.from(query, ([term, weight]) => [
      term,
      weight * rarityOf(index.postingsOf(Field.body, term).length, index.totals.passages),
    ]),
  );
}
