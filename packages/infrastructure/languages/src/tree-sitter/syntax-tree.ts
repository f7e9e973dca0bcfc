/** A node of a `SyntaxTree`. 0 is no node, and every accessor is harmless on it. */
export type SyntaxNode = number;

/** A node is the index of a record of these cells. The record at 0 is all zeros. */
export const TYPE = 0;
export const FIELD = 1;
export const START = 2;
export const END = 3;
export const CHILD = 4;
export const SIBLING = 5;
export const NODE_CELLS = 6;

/** What the numbers in the `TYPE` and `FIELD` cells mean. In both lists 0 is ''. */
export interface Vocabulary {
  readonly types: readonly string[];
  readonly isNamed: readonly boolean[];
  readonly fields: readonly string[];
}

export interface FlatTree {
  readonly cells: Int32Array;
  readonly errorAt: number;
  readonly depth: number;
}

/** A tree's named nodes and its tokens that have a field, without comments and other extras. */
export class SyntaxTree {
  readonly root: SyntaxNode = NODE_CELLS;
  /** The offset of the first syntax error, or -1. */
  readonly errorAt: number;
  /** How many nodes the longest path from the root has. */
  readonly depth: number;
  private readonly source: string;
  private readonly cells: Int32Array;
  private readonly vocabulary: Vocabulary;

  constructor(source: string, { cells, errorAt, depth }: FlatTree, vocabulary: Vocabulary) {
    this.errorAt = errorAt;
    this.depth = depth;
    this.source = source;
    this.cells = cells;
    this.vocabulary = vocabulary;
  }

  type(node: SyntaxNode): string {
    return this.vocabulary.types[this.cells[node + TYPE] as number] as string;
  }

  /** In UTF-16 code units, as `end` is. */
  start(node: SyntaxNode): number {
    return this.cells[node + START] as number;
  }

  end(node: SyntaxNode): number {
    return this.cells[node + END] as number;
  }

  text(node: SyntaxNode): string {
    return this.source.slice(this.cells[node + START], this.cells[node + END]);
  }

  /** The first named child. */
  first(node: SyntaxNode): SyntaxNode {
    return this.namedFrom(this.cells[node + CHILD] as number);
  }

  /** The next named sibling. */
  next(node: SyntaxNode): SyntaxNode {
    return this.namedFrom(this.cells[node + SIBLING] as number);
  }

  /** The named children. */
  children(node: SyntaxNode): SyntaxNode[] {
    const children: SyntaxNode[] = [];
    for (let child = this.first(node); child !== 0; child = this.next(child)) children.push(child);
    return children;
  }

  /** The first child in a field, be it named or a token such as an operator. */
  field(node: SyntaxNode, name: string): SyntaxNode {
    const { cells } = this;
    const { fields } = this.vocabulary;
    let child = cells[node + CHILD] as number;
    while (child !== 0 && fields[cells[child + FIELD] as number] !== name) {
      child = cells[child + SIBLING] as number;
    }
    return child;
  }

  /** The field of its parent that a node is in, or ''. */
  fieldOf(node: SyntaxNode): string {
    return this.vocabulary.fields[this.cells[node + FIELD] as number] as string;
  }

  /** The first named child of a type. */
  childOfType(node: SyntaxNode, type: string): SyntaxNode {
    let child = this.first(node);
    while (child !== 0 && this.type(child) !== type) child = this.next(child);
    return child;
  }

  /** The named children in a field. */
  allIn(node: SyntaxNode, field: string): SyntaxNode[] {
    return this.children(node).filter((child) => this.fieldOf(child) === field);
  }

  /** A copy that outlives the next parse, of a tree whose text starts at an offset of a longer one. */
  placedIn(source: string, offset: number): SyntaxTree {
    const cells = this.cells.slice();
    for (let node = NODE_CELLS; offset !== 0 && node < cells.length; node += NODE_CELLS) {
      (cells[node + START] as number) += offset;
      (cells[node + END] as number) += offset;
    }
    return new SyntaxTree(
      source,
      { cells, errorAt: this.errorAt, depth: this.depth },
      this.vocabulary,
    );
  }

  private namedFrom(first: SyntaxNode): SyntaxNode {
    const { cells } = this;
    const { isNamed } = this.vocabulary;
    let node = first;
    while (node !== 0 && !isNamed[cells[node + TYPE] as number]) {
      node = cells[node + SIBLING] as number;
    }
    return node;
  }
}
