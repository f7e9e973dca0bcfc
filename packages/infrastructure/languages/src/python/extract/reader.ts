import type { DeclarationIndex, FactsBuilder, Term } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { readType } from './annotations.ts';
import { readExpression } from './expressions.ts';
import { NO_CLASS, newFrame } from './frames.ts';
import { readStatement } from './statements.ts';
import type { Frame, Walk } from './walk.ts';

/** Joins the parts that read statements, expressions and annotations. */
export class Reader implements Walk {
  readonly facts: FactsBuilder;
  readonly tree: SyntaxTree;
  readonly text: string;
  readonly isTestFile: boolean;
  readonly programBindings = new Set<DeclarationIndex>();
  readonly routePrefixes = new Map<string, string>();
  frame: Frame;
  isTypeChecking = false;
  isProgram = false;
  selfVariable = '';

  constructor(facts: FactsBuilder, tree: SyntaxTree, text: string, isTestFile: boolean) {
    this.facts = facts;
    this.tree = tree;
    this.text = text;
    this.isTestFile = isTestFile;
    this.frame = newFrame(facts, 'module', NO_CLASS);
  }

  statements(block: SyntaxNode): void {
    for (let node = this.tree.first(block); node; node = this.tree.next(node))
      readStatement(this, node);
  }

  statement(node: SyntaxNode): void {
    readStatement(this, node);
  }

  expression(node: SyntaxNode): Term {
    return readExpression(this, node);
  }

  type(node: SyntaxNode): Term {
    return readType(this, node);
  }
}
