import type { DeclarationIndex, FactsBuilder, Term } from '@codegenie/graph/facts';
import type { Comment, Expression, Node, TSType } from 'oxc-parser';
import type { JoinedSignatures } from '../../joined-signatures.ts';

/** What `this` and `return` mean in the function that is being read. */
export interface Frame {
  readonly self: Term;
  /** The class or the constructor function to which `this.name = …` adds a field. */
  readonly fieldOwner: FieldOwner | undefined;
  /** The class or interface that the type `this` stands for. */
  readonly enclosingType: DeclarationIndex | undefined;
  /** The type that a returned value is expected to have. */
  readonly expected: Term;
  readonly returned: Term[];
  readonly yielded: Term[];
  readonly isTopLevel: boolean;
}

export interface FieldOwner {
  readonly declaration: DeclarationIndex;
  /** The members that are written out, and whether each says what it holds. */
  readonly members: ReadonlyMap<string, boolean>;
}

/** The module or namespace whose body is being read. */
export interface Exporter {
  readonly owner: DeclarationIndex;
  /** Whether its values are looked up on a class or a function that it is merged with. */
  readonly isStatic: boolean;
  /** In a declared namespace, everything is exported. */
  readonly exportsAll: boolean;
}

/** The reading of one file. Its parts call one another through this. */
export interface Walk {
  readonly facts: FactsBuilder;
  readonly text: string;
  readonly comments: readonly Comment[];
  /** In JavaScript, the comments that cast an expression, by where that starts. */
  readonly casts: Map<number, Comment>;
  readonly isTyped: boolean;
  frame: Frame;
  exporter: Exporter;
  /** Whether the expression is an argument in a function, where an object's methods are callbacks. */
  isPassing: boolean;
  isCommonJs: boolean;
  /** The object in the variable that `module.exports` is given. */
  exportedObject: Node | undefined;
  /** How many blocks are open. A variable in one is no symbol, even outside any function. */
  blockDepth: number;
  readonly overloads: JoinedSignatures;
  /** The members that assignments outside any function have declared, such as `exports.paths`. */
  readonly assigned: Map<string, DeclarationIndex>;

  statements(nodes: readonly Node[]): void;
  statement(node: Node): void;
  /** `expected` is the type that the context gives, from which a callback's parameters get theirs. */
  expression(node: Expression, expected?: Term): Term;
  /** An instance of the type. */
  type(node: TSType | null | undefined): Term;
  /** Declares a function, a class or an object under the name that it is assigned to. */
  named(value: Expression, naming: Naming): DeclarationIndex | undefined;
}

/** The name that a value is given, and the statement or member that gives it. */
export interface Naming {
  readonly name: string;
  readonly nameAt: number;
  readonly outer: Node;
  readonly flags: number;
  readonly isMethod?: boolean;
  readonly isSymbol?: boolean;
  readonly parent?: DeclarationIndex;
  readonly expected?: Term;
  /** What `this` is in it. */
  readonly self?: Term;
}

export function inScope(walk: Walk, read: () => void): void {
  walk.facts.scopes.open(BLOCK);
  read();
  walk.facts.scopes.close();
}

export function inDeclaration<Result>(
  walk: Walk,
  declaration: DeclarationIndex,
  read: () => Result,
): Result {
  const { current } = walk.facts;
  walk.facts.current = declaration;
  const result = read();
  walk.facts.current = current;
  return result;
}

export const BLOCK = { isFunction: false, runsLater: false, isSkipped: false } as const;
export const FUNCTION = { isFunction: true, runsLater: false, isSkipped: false } as const;
