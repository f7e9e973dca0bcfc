import type { Shares } from '../files/shares.ts';

/**
 * A file's score is the sum of its signals by these weights, and is the log of its odds. They come from a
 * softmax regression on the tuning tasks in docs/measurements.md, such as the benchmark's `--fit` makes.
 */
export const WEIGHTS = {
  text: 2.5,
  symbol: 1.4,
  path: 0.6,
  titleText: 0.2,
  titleSymbol: 1.7,
  titlePath: 0.2,
  name: 1.6,
  titleName: 2.1,
  mention: 2.7,
  frame: 2.3,
  message: 0.5,
  exercised: 0.2,
  tested: 0.4,
  used: 1.8,
  commit: 1.4,
  /** A judgment, since no task of the benchmark gives files. */
  given: 4,
  churn: 0.5,
  recency: 1.6,
  centrality: 1.2,
} as const;

export type SignalName = keyof typeof WEIGHTS;

/** Judgments: the share of its score that a file keeps, unless the goal's first line asks for its kind. */
export const SHARES: Shares = {
  source: 1,
  test: 0.55,
  docs: 0.55,
  example: 0.55,
  data: 0.6,
  generated: 0.5,
  vendored: 0.5,
};
