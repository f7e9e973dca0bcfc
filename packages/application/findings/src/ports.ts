import type { Hasher, Sanitizer, Store } from '@codegenie/contracts';
import type { CurrentGraph, QuestionPorts } from '@codegenie/indexer';

export interface FindingPorts {
  /** The folder `runs` in an output folder, or in the default one, and its path as it is reported. */
  readonly openRuns: (outputDir?: string) => { readonly store: Store; readonly folder: string };
  /** The text of a file that the user has named, which may lie anywhere. `-` is standard input. */
  readonly readNamedFile: (path: string) => Promise<string>;
  /** Asks a person. Absent where there is none to ask. */
  readonly confirm: ((question: string) => Promise<boolean>) | undefined;
  readonly hasher: Hasher;
  readonly sanitizer: Sanitizer;
}

export interface PrdPorts extends FindingPorts, QuestionPorts {
  /** The ids of the few symbols or files that a task most likely changes. */
  readonly likelyTargets: (goal: string, current: CurrentGraph) => Promise<string[]>;
}
