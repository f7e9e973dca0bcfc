import type { Edge, GraphNode } from '../model.ts';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Query {
  readonly cypher: string;
  readonly params: Readonly<Record<string, Json>>;
  readonly maxRows: number;
  readonly timeoutSeconds: number;
  readonly memoryMegabytes: number;
}

export interface Table {
  readonly columns: string[];
  /** Each has its values in the order of the columns. */
  readonly rows: Json[][];
  /** With those that are cut. */
  readonly totalRows: number;
}

/** One state of the graph. It is read only if there is no copy of that state yet. */
export interface GraphSource {
  /** A hash that changes whenever a node or an edge may have. */
  readonly key: string;
  /** Whether stored copies may be believed, and written. */
  readonly usesStore: boolean;
  nodes(): Iterable<GraphNode>;
  edges(): Iterable<Edge>;
  parts(): Parts;
  nodesIn(path: string): GraphNode[];
  /** Those that start in the file. */
  edgesIn(path: string): Edge[];
  /** The node at an end of an edge. */
  end(id: string): GraphNode;
}

/** Where two states have one basis, a file with one fingerprint has the same nodes and edges in both. */
export interface Parts {
  readonly basis: string;
  readonly fingerprints: readonly (readonly [path: string, fingerprint: string])[];
}

export interface StartedQuery {
  runOn(source: GraphSource): Promise<Table>;
  stop(): Promise<void>;
}

/** The engine starts, and checks the query, while the caller brings the graph up to date. */
export type StartQuery = (query: Query) => StartedQuery;
