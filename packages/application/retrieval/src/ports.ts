import type { History, Sanitizer, Store } from '@codegenie/contracts';
import type { QuestionPorts } from '@codegenie/indexer';

export interface RetrievalPorts extends QuestionPorts {
  readonly loadHistory: () => Promise<History>;
  /** The text of a file that the user has named, which may lie anywhere. `-` is standard input. */
  readonly readNamedFile: (path: string) => Promise<string>;
  /** For what the user may want to keep. */
  readonly dataStore: Store;
  readonly sanitizer: Sanitizer;
}
