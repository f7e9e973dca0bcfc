import type { GraphFiles } from '@codegenie/graph';
import type { Answer as ServerAnswer } from '@codegenie/graph/overlay';
import type { Health } from './health.ts';
import type { GraphIndex } from './store/graph-index.ts';

/** What is stored, as questions read it. */
export interface Reading {
  readonly index: GraphIndex;
  readonly files: GraphFiles;
  /** What language servers have said that still stands. `files` and `health` include it. */
  readonly answers: readonly ServerAnswer[];
  readonly health: () => Health;
}
