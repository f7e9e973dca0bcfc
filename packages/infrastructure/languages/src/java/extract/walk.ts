import { type DeclarationIndex, Space, type Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import type { TreeWalk } from '../../tree-sitter/walk.ts';

/** Variables and methods may share a name, so each has a space of its own. */
export const VARIABLE = Space.namespace;
export const METHOD = Space.value;

/** A class whose body is being read. */
export interface Enclosing {
  readonly declaration: DeclarationIndex;
  /** What `this` is. */
  readonly self: Term;
  /** The names of its own methods. */
  readonly methods: Set<string>;
  /** Declares the methods that it has without writing them. */
  readonly implied: (() => void)[];
  /** What the paths of its routes start with. Undefined if it has none. */
  readonly routePrefix: string | undefined;
  readonly outer: Enclosing | undefined;
}

/** The reading of one file. Its parts call one another through this. */
export interface Walk extends TreeWalk {
  readonly isPrelude: boolean;
  enclosing: Enclosing | undefined;
  /** What the method or the lambda that is being read is declared to give, and what it returns. */
  result: { readonly expected: Term; readonly returned: Term[] };

  /** Reads a statement, or any node that only holds others. */
  statement(node: SyntaxNode): void;
  /** `expected` is the type that the context asks for, from which a lambda takes its parameters'. */
  expression(node: SyntaxNode, expected?: Term): Term;
  /** An instance of the type. */
  type(node: SyntaxNode): Term;
  /** Reads the body of `new A() {…}` or of an enum's constant. Gives its one instance. */
  anonymous(body: SyntaxNode, base: Term): Term;
}

export function enclosingNamed({ facts, enclosing }: Walk, name: string): Enclosing | undefined {
  let around = enclosing;
  while (around && facts.nameOf(around.declaration) !== name) around = around.outer;
  return around;
}
