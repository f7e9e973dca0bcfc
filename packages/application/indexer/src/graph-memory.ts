import type { Graph, GraphFiles } from '@codegenie/graph';
import type { GraphIndex } from './store/graph-index.ts';
import type { PackMemory } from './store/stored-files.ts';

/** What is stored, without what language servers have added. */
export interface PlainGraph {
  readonly index: GraphIndex;
  readonly files: GraphFiles;
  readonly graph: Graph;
}

/**
 * Holds the graph that last answered, with all that it has worked out, until a file changes. A question
 * takes it out, so that no two use it at once.
 */
export interface GraphMemory {
  held?: PlainGraph;
  /** This outlasts a change, so that the next graph need not read the other files again. */
  packed?: PackMemory;
}
