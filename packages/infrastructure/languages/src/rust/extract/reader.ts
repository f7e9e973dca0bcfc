import { memoized } from '@codegenie/contracts';
import {
  type DeclarationIndex,
  type FactsBuilder,
  ImportFlag,
  MODULE,
  type Term,
} from '@codegenie/graph/facts';
import type { Grammar, SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { readExpression } from './expressions.ts';
import { readItems } from './items.ts';
import { newModule } from './modules.ts';
import { REPAIRS } from './repairs.ts';
import { readType } from './types.ts';
import type { Module, Walk } from './walk.ts';

/** A judgment: macros within macros are parsed again at each level, and seldom go deeper than this. */
const MACRO_PASSES = 8;

/** Joins the parts that read items, expressions and types. */
export class Reader implements Walk {
  readonly facts: FactsBuilder;
  readonly grammar: Grammar;
  readonly text: string;
  readonly isPrelude: boolean;
  tree: SyntaxTree;
  budget: number;
  readonly expansions: Walk['expansions'] = new Map();
  isTemplate = false;
  module: Module;
  block: Term[] | undefined = undefined;
  owner: Walk['owner'] = undefined;
  function: DeclarationIndex | undefined = undefined;

  constructor(
    facts: FactsBuilder,
    grammar: Grammar,
    text: string,
    role: 'product' | 'test' | 'prelude',
  ) {
    this.facts = facts;
    this.grammar = grammar;
    this.text = text;
    this.isPrelude = role === 'prelude';
    this.module = newModule(MODULE, [], role === 'test');
    this.tree = grammar.parse(text, REPAIRS).placedIn(text, 0);
    this.budget = MACRO_PASSES * text.length;
  }

  readonly crate = memoized((name: string) =>
    this.facts.module(`crate ${name}`, ImportFlag.tentative),
  );

  items(parent: SyntaxNode): Term {
    return readItems(this, parent);
  }

  expression(node: SyntaxNode, expected: Term = 0): Term {
    return readExpression(this, node, expected);
  }

  type(node: SyntaxNode): Term {
    return readType(this, node);
  }
}
