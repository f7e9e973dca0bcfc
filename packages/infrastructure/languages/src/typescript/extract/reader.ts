import {
  type DeclarationIndex,
  type FactsBuilder,
  MODULE,
  type Term,
} from '@codegenie/graph/facts';
import type { Comment, Expression, Node, TSType } from 'oxc-parser';
import { JoinedSignatures } from '../../joined-signatures.ts';
import type { ScriptLanguage } from '../parse/index.ts';
import { namedClass } from './classes.ts';
import { readExpression } from './expressions.ts';
import { namedFunction } from './functions.ts';
import { castOf } from './jsdoc.ts';
import { readStatement } from './statements.ts';
import { readType } from './types.ts';
import type { Exporter, Frame, Naming, Walk } from './walk.ts';

/** Joins the parts that read statements, expressions and types. */
export class Reader implements Walk {
  readonly facts: FactsBuilder;
  readonly text: string;
  readonly overloads: JoinedSignatures;
  readonly isTyped: boolean;
  readonly comments: readonly Comment[];
  readonly casts = new Map<number, Comment>();
  readonly assigned = new Map<string, DeclarationIndex>();
  exporter: Exporter;
  isPassing = false;
  isCommonJs = false;
  exportedObject: Node | undefined;
  blockDepth = 0;
  frame: Frame = {
    self: 0,
    fieldOwner: undefined,
    enclosingType: undefined,
    expected: 0,
    returned: [],
    yielded: [],
    isTopLevel: true,
  };

  constructor(
    facts: FactsBuilder,
    text: string,
    comments: readonly Comment[],
    lang: ScriptLanguage,
  ) {
    this.facts = facts;
    this.text = text;
    this.comments = comments;
    this.isTyped = lang !== 'js';
    this.overloads = new JoinedSignatures(facts);
    // In a declaration file everything is exported, unless a statement says what is.
    const exportsAll = lang === 'dts' && !/^export\s*[{=]/m.test(text);
    this.exporter = { owner: MODULE, isStatic: false, exportsAll };
  }

  statements(nodes: readonly Node[]): void {
    for (let at = 0; at < nodes.length; at++) this.statement(nodes[at] as Node);
  }

  statement(node: Node): void {
    readStatement(this, node, node);
  }

  expression(node: Expression, expected: Term = 0): Term {
    const cast = this.casts.size > 0 ? castOf(this, node) : 0;
    const value = readExpression(this, node, cast || expected);
    return cast ? this.facts.firstKnown(cast, value) : value;
  }

  type(node: TSType | null | undefined): Term {
    return node ? readType(this, node) : 0;
  }

  named(value: Expression, naming: Naming): DeclarationIndex | undefined {
    if (value.type === 'ClassExpression') return namedClass(this, value, naming);
    const isFunction =
      value.type === 'ArrowFunctionExpression' || value.type === 'FunctionExpression';
    return isFunction ? namedFunction(this, value, naming) : undefined;
  }
}
