import { type DeclarationIndex, Space, type Term } from '@codegenie/graph/facts';
import type { Grammar, SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import type { TreeWalk } from '../../tree-sitter/walk.ts';

/** The file's module, or one that is written out in it. */
export interface Module {
  readonly declaration: DeclarationIndex;
  /** The inline modules that lead to it. */
  readonly path: readonly string[];
  /** Whether it, or one around it, is built only for tests. */
  readonly isForTests: boolean;
  /** What it declares or imports, by name. */
  readonly items: Map<string, DeclarationIndex[]>;
  /** Its wildcard imports. Those of an enum's variants are looked into last, and not passed on. */
  readonly wildcards: Term[];
  readonly variants: Term[];
  /** The imported names that their own path starts with. */
  readonly selfNamed: Set<string>;
  /** Whether it passes any wildcard on. */
  isOpen: boolean;
}

/** The reading of one file. Its parts call one another through this. */
export interface Walk extends TreeWalk {
  /** The file's tree, or that of the macro's body that is being read. */
  tree: SyntaxTree;
  readonly grammar: Grammar;
  readonly isPrelude: boolean;
  /** How many more characters of macros' bodies may be parsed. */
  budget: number;
  /** Where the bodies of the file's macros that take nothing are, until each is first used. */
  readonly expansions: Map<string, { readonly start: number; readonly end: number }>;
  /** Whether a rule of a macro is being read. What that declares is no symbol, and it imports nothing. */
  isTemplate: boolean;
  module: Module;
  /** The wildcard imports of the innermost block. Undefined outside any. */
  block: Term[] | undefined;
  /** The `impl` or the trait that is being read, with an instance of its `Self`. */
  owner:
    | { readonly declaration: DeclarationIndex; readonly self: Term; readonly isPublic: boolean }
    | undefined;
  /** The innermost function that is a symbol. */
  function: DeclarationIndex | undefined;

  /** Reads the items and statements in a node, and gives the value of the last. */
  items(parent: SyntaxNode): Term;
  /** `expected` is the type that the context asks for, from which a closure takes its parameters'. */
  expression(node: SyntaxNode, expected?: Term): Term;
  /** An instance of the type. */
  type(node: SyntaxNode): Term;
  /** The root module of the crate of this name, if there is one. */
  crate(name: string): Term;
}

/** Macros have a space of their own among a module's items. */
export const MACRO = Space.static;
export const TYPE = Space.type | Space.namespace;

/** `r#type` is the name `type`. */
export function nameIn({ tree }: Walk, node: SyntaxNode): string {
  const text = tree.text(node);
  return text[1] === '#' ? text.slice(2) : text;
}

/** By convention modules and variables have none, and types, variants and constants do. */
export function hasCapital(name: string): boolean {
  return name < '[' && name >= 'A';
}
