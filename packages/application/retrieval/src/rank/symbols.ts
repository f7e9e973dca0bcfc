import { groupBy, memoized } from '@codegenie/contracts';
import type { GraphNode, NodeKind } from '@codegenie/graph';
import type { FileIndex } from '../files/file-index.ts';
import { bestOf } from '../postings/scores.ts';
import type { Evidence } from './signals.ts';
import type { SignalName } from './weights.ts';

export interface RankedSymbol {
  /** The file itself stands for what is in no symbol. */
  readonly node: GraphNode;
  /** From 0 to 1, beside the best of its file. */
  readonly score: number;
  readonly reason: string;
}

/* Judgments. */
const MAX_SYMBOLS = 12;
const MIN_SCORE = 0.3;
const HIT_WEIGHTS: Partial<Record<SignalName, number>> = {
  titleName: 1.5,
  name: 1,
  mention: 1.5,
  frame: 1.5,
  message: 1.5,
  given: 1,
  exercised: 0.3,
  used: 0.3,
};
const BY_KIND: Partial<Record<NodeKind, number>> = { file: 0.5, field: 0.6, variable: 0.6 };

/** For a file, the parts that a goal is most about, the best first. Tests among source, as in Rust, are ranked apart. */
export function symbolRanker(
  { signals, passages }: Evidence,
  index: FileIndex,
  wanted: 'code' | 'tests' = 'code',
): (entry: number) => RankedSymbol[] {
  const all = Object.entries(HIT_WEIGHTS).flatMap(([name, weight]) =>
    (signals[name as SignalName].hits ?? [])
      .filter(({ passage }) => !index.isFileAt(passage))
      .map((hit) => ({ ...hit, strength: hit.strength * weight })),
  );
  const hits = groupBy(all, ({ passage }) => passage);
  return memoized((entry: number) => {
    const isSource = index.noteOf(entry).role === 'source';
    const own = index
      .passagesOf(entry)
      .filter((passage) =>
        wanted === 'tests'
          ? index.kindAt(passage) === 'test'
          : !isSource || index.kindAt(passage) !== 'test',
      );
    const tops = passages.map((scores) =>
      own.reduce((most, passage) => Math.max(most, scores.of(passage)), Number.MIN_VALUE),
    );
    const worthOf = memoized((passage: number) => {
      const text =
        passages.reduce((sum, scores, at) => sum + scores.of(passage) / (tops[at] as number), 0) /
        passages.length;
      const pointed = hits.get(passage)?.reduce((sum, { strength }) => sum + strength, 0) ?? 0;
      return (text + pointed) * (BY_KIND[index.kindAt(passage)] ?? 1);
    });
    const best = bestOf(own.filter(worthOf), MAX_SYMBOLS, worthOf, (a, b) => a - b);
    return best
      .map((passage) => {
        const [hit] = hits.get(passage)?.toSorted((a, b) => b.strength - a.strength) ?? [];
        const reason =
          hit && hit.strength > worthOf(passage) / 4 ? hit.reason : 'it matches the goal';
        return {
          node: index.nodeAt(passage),
          score: worthOf(passage) / worthOf(best[0] as number),
          reason,
        };
      })
      .filter(({ score }) => score >= MIN_SCORE);
  });
}
