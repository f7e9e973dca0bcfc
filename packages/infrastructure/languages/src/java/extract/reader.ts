import type { FactsBuilder, Term } from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { readAnonymous } from './classes.ts';
import { readExpression } from './expressions.ts';
import { readStatement } from './statements.ts';
import { readType } from './types.ts';
import type { Enclosing, Walk } from './walk.ts';

/** Joins the parts that read statements, expressions and types. */
export class Reader implements Walk {
  readonly facts: FactsBuilder;
  readonly tree: SyntaxTree;
  readonly text: string;
  readonly isPrelude: boolean;
  enclosing: Enclosing | undefined = undefined;
  result: Walk['result'] = { expected: 0, returned: [] };

  constructor(facts: FactsBuilder, tree: SyntaxTree, text: string, isPrelude: boolean) {
    this.facts = facts;
    this.tree = tree;
    this.text = text;
    this.isPrelude = isPrelude;
  }

  statement(node: SyntaxNode): void {
    readStatement(this, node);
  }

  expression(node: SyntaxNode, expected: Term = 0): Term {
    return readExpression(this, node, expected);
  }

  type(node: SyntaxNode): Term {
    return readType(this, node);
  }

  anonymous(body: SyntaxNode, base: Term): Term {
    return readAnonymous(this, body, base);
  }
}
