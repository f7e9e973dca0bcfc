import type { NodeKind } from '@codegenie/graph';
import type { FileIndex } from '../files/file-index.ts';
import { type Shares, sharesFor } from '../files/shares.ts';
import { bestOf, type Scores, scorePassages } from '../postings/scores.ts';
import { countedTerms } from '../words/query.ts';
import { exactMatches } from './exact.ts';

/** From Cormack, Clarke and Büttcher, "Reciprocal rank fusion" (2009). */
const RRF_K = 60;

/* Judgments. */
const MIN_DEPTH = 100;
const BY_ROLE: Shares = {
  source: 1,
  docs: 0.9,
  // A test's title is a sentence, so it has more of a query's words than the code that it tests.
  test: 0.4,
  example: 0.7,
  data: 0.7,
  generated: 0.5,
  vendored: 0.5,
};
const BY_KIND: Partial<Record<NodeKind, number>> = { field: 0.7, variable: 0.7, constant: 0.85 };

export interface Ordered {
  readonly passage: number;
  /** The fused ranks give less than 1. A name adds 1 if it is the query's spelling, or 2 if it is the query. */
  readonly score: number;
}

export function orderFor(
  typed: string,
  limit: number,
  passes: (passage: number) => boolean,
  index: FileIndex,
): { best: Ordered[]; total: number } {
  const query = countedTerms(typed);
  const shares = sharesFor(query, BY_ROLE);
  const { bm25, cosine } = scorePassages(index.text, query);
  const found = bm25.found.filter(passes);
  const worthOf = (passage: number): number => {
    const kind = index.kindAt(passage);
    // Rust keeps its tests among its source.
    const role = kind === 'test' ? 'test' : index.noteOf(index.entryAt(passage)).role;
    return shares[role] * (BY_KIND[kind] ?? 1);
  };
  const compare = (a: number, b: number): number => index.compare(a, b);
  const fused = (passages: readonly number[]): Map<number, number> => {
    const scores = new Map<number, number>();
    const rankedBy = (own: Scores): number[] =>
      bestOf(
        passages,
        Math.max(MIN_DEPTH, limit),
        (passage) => own.of(passage) * worthOf(passage),
        compare,
      );
    for (const ranked of [bm25, cosine].map(rankedBy))
      for (const [at, passage] of ranked.entries())
        scores.set(passage, (scores.get(passage) ?? 0) + 1 / (RRF_K + at + 1));
    return scores;
  };

  const scores = fused(found);
  const exact = new Map(
    [...exactMatches(typed.trim(), index)].filter(([passage]) => passes(passage)),
  );
  for (const [passage, score] of fused([...exact.keys()]))
    scores.set(passage, (exact.get(passage) as number) + worthOf(passage) / 2 + score);
  const best = bestOf(
    [...scores.keys()],
    limit,
    (passage) => scores.get(passage) as number,
    compare,
  );
  const total = found.length + [...exact.keys()].filter((passage) => bm25.of(passage) === 0).length;
  return {
    best: best.map((passage) => ({ passage, score: scores.get(passage) as number })),
    total,
  };
}
