import { compareText } from '@codegenie/contracts';
import type { FileIndex } from '../files/file-index.ts';
import { stemOf } from '../files/names.ts';
import { Field } from '../postings/model.ts';
import { bestOf, rarityOf, Scores, scoreEntries, scorePassages } from '../postings/scores.ts';
import type { Query } from '../words/query.ts';
import type { Signal } from './signal.ts';

/** A judgment: how many files of source, and how many others, each measure puts forward. */
const CANDIDATES = 25;

export interface TextMatch {
  /** By a file's whole text, by its best symbol, and by its path. */
  readonly file: Signal;
  readonly symbol: Signal;
  readonly path: Signal;
  readonly passages: Scores;
}

export function matchText(query: Query, index: FileIndex): TextMatch {
  const { bm25: passages } = scorePassages(index.text, query, false);
  const bySymbol = new Scores(index.text.names.length);
  for (const passage of passages.found) {
    const entry = index.entryAt(passage);
    const gain = passages.of(passage) - bySymbol.of(entry);
    if (gain > 0) bySymbol.add(entry, gain);
  }
  return {
    file: relative(scoreEntries(index.text, query), index, 'its text matches the goal'),
    symbol: relative(bySymbol, index, 'its text matches the goal'),
    path: relative(scorePaths(query, index), index, 'its path matches the goal'),
    passages,
  };
}

/** Each score as a share of the best that a file of source has. */
export function relative(scores: Scores, index: FileIndex, reason: string): Signal {
  const best = (isSource: boolean): number[] =>
    bestOf(
      scores.found.filter((entry) => (index.noteOf(entry).role === 'source') === isSource),
      CANDIDATES,
      (entry) => scores.of(entry),
      (a, b) => compareText(index.pathOf(a), index.pathOf(b)),
    );
  const [source, others] = [best(true), best(false)];
  const [first = 0, other = 0] = [source, others].map(([entry]) =>
    entry === undefined ? 0 : scores.of(entry),
  );
  // Where other files match far better, source is not what is meant.
  const top = Math.max(first, other / 2, Number.MIN_VALUE);
  return {
    entries: [...source, ...others],
    valueOf: (entry) => scores.of(entry) / top,
    reasonOf: () => reason,
  };
}

/** A file's name counts by how much of it is matched, and its folders for less. */
function scorePaths(query: Query, index: FileIndex): Scores {
  const { text } = index;
  const scores = new Scores(text.names.length);
  for (const [term, weight] of query) {
    const [named, placed] = [Field.name, Field.place].map((field) =>
      index.filesWith(field, term),
    ) as [number[], number[]];
    const rarity = weight * rarityOf(named.length + placed.length, text.totals.entries);
    for (const entry of named)
      scores.add(entry, rarity / Math.sqrt(partsIn(stemOf(index.pathOf(entry)))));
    for (const entry of placed) scores.add(entry, rarity / 2);
  }
  return scores;
}

function partsIn(name: string): number {
  return name.split(/[-_. ]+(?=.)|(?<=[a-z])(?=[A-Z])/).length;
}
