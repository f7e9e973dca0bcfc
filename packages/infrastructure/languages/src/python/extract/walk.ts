import type { DeclarationIndex, FactsBuilder, Term } from '@codegenie/graph/facts';
import type { JoinedSignatures } from '../../joined-signatures.ts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';

/** The module, the class body or the function that is being read. */
export interface Frame {
  readonly kind: 'module' | 'class' | 'function';
  /** The class whose body or method this is, at any depth. */
  readonly enclosingClass: EnclosingClass | undefined;
  /** The first parameter of the method around it, and what that holds. */
  readonly selfName: string;
  readonly self: Term;
  readonly returned: Term[];
  readonly yielded: Term[];
  /** The annotations of its variables, which also hold for later assignments. */
  readonly annotations: Map<string, Term>;
  /** Names that `global` or `nonlocal` has left to an outer scope. */
  readonly outerNames: Set<string>;
  readonly overloads: JoinedSignatures;
}

export interface EnclosingClass {
  readonly declaration: DeclarationIndex;
  readonly methodNames: ReadonlySet<string>;
}

/** The reading of one file. Its parts call one another through this. */
export interface Walk {
  readonly facts: FactsBuilder;
  readonly tree: SyntaxTree;
  readonly text: string;
  /** Whether a test runner collects this file. */
  readonly isTestFile: boolean;
  frame: Frame;
  /** Under `if TYPE_CHECKING:`. */
  isTypeChecking: boolean;
  /** Under `if __name__ == '__main__':`. */
  isProgram: boolean;
  /** What is bound there, and so not for a module that imports this one. */
  readonly programBindings: Set<DeclarationIndex>;
  /** The type variable that stands for the receiver in the signature that is being read. */
  selfVariable: string;
  /** The prefix of each router of the file, by its variable's name. */
  readonly routePrefixes: Map<string, string>;

  statements(block: SyntaxNode): void;
  statement(node: SyntaxNode): void;
  expression(node: SyntaxNode): Term;
  /** An instance of the annotated type. */
  type(node: SyntaxNode): Term;
}

export const FUNCTION = { isFunction: true, runsLater: true, isSkipped: false } as const;
export const CLASS = { isFunction: false, runsLater: false, isSkipped: true } as const;
export const INLINE = { isFunction: false, runsLater: false, isSkipped: false } as const;
