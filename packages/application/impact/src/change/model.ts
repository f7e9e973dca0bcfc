import type { Graph, GraphNode } from '@codegenie/graph';
import type { Comparison } from '@codegenie/graph/diff';
import type { CurrentGraph } from '@codegenie/indexer';
import type { GraphState } from '@codegenie/indexer/other-graph';
import type { ChangeKind } from './input.ts';

/** `named` is for a target, which is taken to change. */
export const STATUSES = ['added', 'modified', 'deleted', 'renamed', 'named'] as const;
export type Status = (typeof STATUSES)[number];

export interface ChangedFile {
  /** For a deleted file, where it was. */
  readonly path: string;
  readonly status: Status;
  /** Where a renamed file was. */
  readonly from?: string | undefined;
  /** Lines that only one side has. A line that has only moved is not counted. */
  readonly linesAdded: number;
  readonly linesRemoved: number;
  /** Of code: whether what it does as it loads has changed. */
  readonly changesTopLevel: boolean;
  /** Whether only comments or blank lines have changed. */
  readonly isCosmetic: boolean;
}

export interface ChangedSymbol {
  /** As it is after the change. A deleted one is as it was before. */
  readonly node: GraphNode;
  readonly status: Status;
  /** As it was, if it is on both sides. */
  readonly was?: GraphNode | undefined;
}

export interface Origin {
  readonly kind: ChangeKind;
  /** What the user gave for it: the targets, the ref or the diff's file. */
  readonly given: readonly string[];
  /** The first line of the task for which the targets were guessed. */
  readonly goal?: string | undefined;
  /** The commit that it starts from, if there is one. */
  readonly from?: string | undefined;
  /** The commit that it ends at. Absent if that is the working tree. */
  readonly to?: string | undefined;
  /** Of a diff: whether the working tree already has it. */
  readonly isApplied?: boolean | undefined;
}

export interface Compared {
  readonly comparison: Comparison;
  /** What could not be told. */
  readonly limits: readonly string[];
}

/** Two states of a repository, and what differs. It is good only until the answer is given. */
export interface Change {
  readonly origin: Origin;
  readonly current: CurrentGraph;
  /** For targets, both are the working tree. */
  readonly before: GraphState;
  readonly after: GraphState;
  /** That of `after`, with the edges of language servers where there are any. */
  readonly graph: Graph;
  /** Of the two graphs, made when first asked for. */
  compared(): Promise<Compared>;
  /** By path. */
  readonly files: readonly ChangedFile[];
  /** The innermost ones: a method, and not its class. */
  readonly symbols: readonly ChangedSymbol[];
}
