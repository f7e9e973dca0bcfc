export const NODE_KINDS = [
  'file',
  'doc',
  'decision',
  'package',
  'command',
  'function',
  'method',
  'class',
  'interface',
  'type',
  'enum',
  'namespace',
  'constant',
  'variable',
  'field',
  'test',
  'route',
] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

/** Whether it means something that a node of this kind has no caller. */
export function isCalledKind(kind: string): boolean {
  return kind === 'function' || kind === 'method' || kind === 'class';
}

export const EDGE_KINDS = [
  'contains',
  'imports',
  'exports',
  'calls',
  'references',
  'extends',
  'implements',
  'overrides',
  'tests',
  'documents',
  'decides',
  'uses-command',
  'verifies',
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** How an edge is known, and the confidence that this gives. The figures are judgments. */
export const CONFIDENCE = {
  /** The syntax says so, or a name's lexical scope does. */
  scope: 1,
  /** A chain of imports and exports leads there. */
  import: 1,
  /** It is a member of the receiver's declared or inferred type. */
  type: 0.95,
  /** It is one of several, as when the receiver has one of several types. */
  alternative: 0.7,
  /** Prose or a command line spells out its path. */
  mention: 0.9,
  /** A language server says so. */
  lsp: 0.95,
} as const;
export type Evidence = keyof typeof CONFIDENCE;
export const EVIDENCE = Object.keys(CONFIDENCE) as [Evidence, ...Evidence[]];

export interface GraphNode {
  /** A file's path, `path::Class.method` for a symbol, or `npm:react` for an external package. */
  readonly id: string;
  readonly kind: NodeKind;
  readonly name: string;
  /** Absent for an external package. */
  readonly path?: string;
  /** Of a file whose code is read. */
  readonly language?: string;
  /** The line of a symbol's name. */
  readonly line?: number;
  /** Where a symbol starts, if that is above `line`, as with a decorator. */
  readonly startLine?: number;
  readonly endLine?: number;
  readonly signature?: string;
  /** The first line of its documentation, to the end of its sentence. */
  readonly doc?: string;
  readonly exported?: boolean;
  /** Set if it is declared `unsafe`, or has an `unsafe` block. */
  readonly unsafe?: true;
}

export interface Edge {
  readonly kind: EdgeKind;
  readonly from: string;
  readonly to: string;
  /** In the file of `from`. */
  readonly line?: number;
  readonly confidence: number;
  readonly evidence: Evidence;
  /** The language server that it comes from, if any. */
  readonly server?: string;
  /** Set on an import that is gone at run time. */
  readonly typeOnly?: true;
  /** Set on an import that does not happen when the file loads: in a function, or dynamic. */
  readonly deferred?: true;
  /** Of an import: only the tests inside the file make it. */
  readonly forTests?: true;
}

/** A place in a file. Lines and columns count from 1, and columns count UTF-16 units. */
export interface Place {
  /** The symbol around it, or the file. */
  readonly from: string;
  readonly path: string;
  readonly line: number;
  readonly column: number;
  /** The name as it is written there. */
  readonly name: string;
}

export const OCCURRENCE_KINDS = [
  'definition',
  'call',
  'reference',
  'import',
  'export',
  'extends',
  'implements',
  'override',
] as const;
export type OccurrenceKind = (typeof OCCURRENCE_KINDS)[number];

/** A name in the code, with the node that it stands for. */
export interface Occurrence extends Place {
  readonly kind: OccurrenceKind;
  readonly to: string;
  /** Set if the name is that of a constant which holds the node, and not the node's own. */
  readonly isIndirect: boolean;
  readonly evidence: Evidence;
  readonly server?: string;
}

/** A name in the code that leads to no node of the repository. */
export interface LooseEnd extends Place {
  readonly kind: 'call' | 'reference' | 'import';
  /** For a call that is known to leave the repository: a package's id, or `builtin`. */
  readonly external?: string;
}

/** One call in the code, with all that is known of where it leads. */
export interface Call extends Place {
  /** Several if the receiver has one of several types, and none if it is external or unresolved. */
  readonly to: readonly string[];
  /** If it is known to leave the repository: a package's id, or `builtin`. */
  readonly external?: string;
  readonly evidence: Evidence;
  readonly server?: string;
  /** A call through `super` runs the very method that it names, and no override of it. */
  readonly isSuper: boolean;
}

export function symbolId(path: string, qualifiedName: string): string {
  return `${path}::${qualifiedName}`;
}

/** What follows the file in a symbol's id. */
export function qualifiedNameIn(id: string, path: string): string {
  return id.slice(path.length + 2);
}
