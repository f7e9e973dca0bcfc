import type { GraphNode } from '@codegenie/graph';
import type { RankedFile } from '../rank/files.ts';
import type { RankedSymbol } from '../rank/symbols.ts';
import type { Query } from '../words/query.ts';

/** What a bundle is about. */
export interface Focus {
  /** The best first. */
  readonly files: readonly RankedFile[];
  /** All that were put forward, with tests and pages. */
  readonly ranked: readonly RankedFile[];
  symbolsOf(entry: number): readonly RankedSymbol[];
  /** Those of a file's tests that match the goal. */
  testsOf(entry: number): readonly RankedSymbol[];
  /** The files that were given as a whole. */
  readonly whole: ReadonlySet<number>;
  /** For choosing the part of something that is too long. */
  readonly query: Query;
}

export interface Core {
  readonly node: GraphNode;
  readonly value: number;
}

/** Judgments. */
const CORE_FILES = 3;
const CORE_SYMBOLS = 4;
const MIN_CORE_VALUE = 0.2;

/** Odds fall off so steeply that the second file would get nothing. */
export function worthOf({ score }: RankedFile): number {
  return score ** 0.4;
}

export function worthIn(file: RankedFile, { score }: RankedSymbol): number {
  return worthOf(file) * score ** 2;
}

/** The few symbols around which the neighbours, tests and pages are found. */
export function coreOf({ files, symbolsOf }: Focus): Core[] {
  return files
    .slice(0, CORE_FILES)
    .flatMap((file) =>
      symbolsOf(file.entry).map((symbol) => ({ node: symbol.node, value: worthIn(file, symbol) })),
    )
    .filter(({ value }) => value >= MIN_CORE_VALUE)
    .sort((a, b) => b.value - a.value)
    .slice(0, CORE_SYMBOLS);
}
