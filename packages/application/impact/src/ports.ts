import type { History, Sanitizer, Store } from '@codegenie/contracts';
import type { CurrentGraph, QuestionPorts } from '@codegenie/indexer';

export interface ImpactPorts extends QuestionPorts {
  readonly loadHistory: () => Promise<History>;
  /** The text of a file that the user has named, which may lie anywhere. `-` is standard input. */
  readonly readNamedFile: (path: string) => Promise<string>;
  /** The ids of the few symbols or files that a task most likely changes. */
  readonly likelyTargets: (goal: string, current: CurrentGraph) => Promise<string[]>;
  /** For what can be worked out again. */
  readonly cacheStore: Store;
  /** For what the user may want to keep. */
  readonly dataStore: Store;
  readonly sanitizer: Sanitizer;
}
