import type { DeclarationIndex, Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import type { TreeWalk } from '../../tree-sitter/walk.ts';

/** The reading of one file. Its parts call one another through this. */
export interface Walk extends TreeWalk {
  readonly role: 'product' | 'test' | 'prelude';
  /** The names that imports bind, each with its uses before a dot, some of which may be of a local. */
  readonly importNames: Map<string, Term[]>;
  /** The extension that has the methods of each type that is not generic. */
  readonly extensions: Map<string, DeclarationIndex>;

  /** Reads a statement, or any node that only holds others. */
  statement(node: SyntaxNode): void;
  expression(node: SyntaxNode): Term;
  /** An instance of the type. */
  type(node: SyntaxNode, use?: Use): Term;
}

export function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}
