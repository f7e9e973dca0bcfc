import type { DeclarationIndex, FactsBuilder, Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { readExpression } from './expressions.ts';
import { readStatement } from './statements.ts';
import { readType } from './types.ts';
import type { Walk } from './walk.ts';

/** Joins the parts that read statements, expressions and types. */
export class Reader implements Walk {
  readonly facts: FactsBuilder;
  readonly tree: SyntaxTree;
  readonly text: string;
  readonly role: Walk['role'];
  readonly importNames = new Map<string, Term[]>();
  readonly extensions = new Map<string, DeclarationIndex>();

  constructor(facts: FactsBuilder, tree: SyntaxTree, text: string, role: Walk['role']) {
    this.facts = facts;
    this.tree = tree;
    this.text = text;
    this.role = role;
  }

  statement(node: SyntaxNode): void {
    readStatement(this, node);
  }

  expression(node: SyntaxNode): Term {
    return readExpression(this, node);
  }

  type(node: SyntaxNode, use?: Use): Term {
    return readType(this, node, use);
  }
}
