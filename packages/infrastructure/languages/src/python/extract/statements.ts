import { Mark, Op, type Term, Use } from '@codegenie/graph/facts';
import { assume, type Proof } from '../../conditions.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readAssignment } from './assignments.ts';
import { bindTarget } from './bindings.ts';
import { readClass } from './classes.ts';
import { readCondition } from './conditions.ts';
import { type Definition, readFunction } from './functions.ts';
import { readImport, readImportFrom } from './imports.ts';
import { readPattern } from './patterns.ts';
import { itemOf } from './references.ts';
import { lastName } from './syntax.ts';
import { readTypeAlias } from './type-parameters.ts';
import type { Walk } from './walk.ts';

const LEAVING = new Set(['return_statement', 'raise_statement']);
const JUMPING = new Set([...LEAVING, 'continue_statement', 'break_statement']);

export function readStatement(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  switch (tree.type(node)) {
    case 'expression_statement':
      for (let inner = tree.first(node); inner; inner = tree.next(inner)) {
        if (tree.type(inner) === 'assignment') readAssignment(walk, inner, node);
        else walk.expression(inner);
      }
      return;
    case 'return_statement':
      walk.frame.returned.push(walk.expression(tree.first(node)));
      return;
    case 'function_definition':
    case 'class_definition':
      readDefinition(walk, { node, outer: node, decorators: [] });
      return;
    case 'decorated_definition': {
      const decorators = tree.children(node).filter((each) => tree.type(each) === 'decorator');
      readDefinition(walk, {
        node: tree.field(node, 'definition'),
        outer: node,
        decorators: decorators.map((each) => tree.first(each)),
      });
      return;
    }
    case 'if_statement':
      readIf(walk, node);
      return;
    case 'assert_statement':
      assume(walk.facts, readCondition(walk, tree.first(node)).ifTrue);
      walk.expression(tree.next(tree.first(node)));
      return;
    case 'import_from_statement':
      readImportFrom(walk, node);
      return;
    case 'import_statement':
      readImport(walk, node);
      return;
    default:
      readRarer(walk, node);
  }
}

function readRarer(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  switch (tree.type(node)) {
    case 'with_statement':
      readWith(walk, node);
      return;
    case 'for_statement':
    case 'while_statement':
      readLoop(walk, node);
      return;
    case 'try_statement':
      readTry(walk, node);
      return;
    case 'match_statement':
      readMatch(walk, node);
      return;
    case 'global_statement':
    case 'nonlocal_statement':
      if (walk.frame.kind !== 'module')
        for (const name of tree.children(node)) walk.frame.outerNames.add(tree.text(name));
      return;
    case 'type_alias_statement':
      readTypeAlias(walk, node);
      return;
    case 'future_import_statement':
      return;
    default:
      walk.expression(node);
  }
}

function readDefinition(walk: Walk, definition: Definition): void {
  const type = walk.tree.type(definition.node);
  if (type === 'function_definition') readFunction(walk, definition);
  else if (type === 'class_definition') readClass(walk, definition);
}

function readIf(walk: Walk, node: SyntaxNode): void {
  const { tree, facts, isTypeChecking, isProgram } = walk;
  const choice = {};
  const alternatives = tree.children(node).filter((each) => tree.fieldOf(each) === 'alternative');
  let otherwise: readonly Proof[] = [];
  for (const clause of [node, ...alternatives]) {
    const test = tree.field(clause, 'condition');
    const body = tree.field(clause, test ? 'consequence' : 'body');
    const { ifTrue, ifFalse } = readCondition(walk, test);
    walk.isTypeChecking = isTypeChecking || lastName(tree, test) === 'TYPE_CHECKING';
    walk.isProgram = isProgram || /^__name__ *== *.__main__.$/.test(tree.text(test));
    facts.marked(walk.isProgram ? Mark.asProgram : 0, () =>
      inArm(walk, body, choice, () => assume(facts, [...otherwise, ...ifTrue])),
    );
    if (clause === node) otherwise = ifFalse;
  }
  walk.isTypeChecking = isTypeChecking;
  walk.isProgram = isProgram;
  if (JUMPING.has(lastStatementOf(walk, tree.field(node, 'consequence'))))
    assume(walk.facts, otherwise);
}

/** Reads a block that may not run, after what `enter` binds for it. */
function inArm(walk: Walk, body: SyntaxNode, choice: object | undefined, enter: () => void): void {
  walk.facts.scopes.enterArm(choice);
  enter();
  walk.statements(body);
  walk.facts.scopes.leaveArm(LEAVING.has(lastStatementOf(walk, body)));
}

function lastStatementOf({ tree }: Walk, block: SyntaxNode): string {
  let last = tree.first(block);
  while (tree.next(last)) last = tree.next(last);
  return tree.type(last);
}

function readLoop(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const target = tree.field(node, 'left');
  const { value, ifTrue } = readCondition(walk, tree.field(node, target ? 'right' : 'condition'));
  inArm(walk, tree.field(node, 'body'), undefined, () => {
    if (target) bindTarget(walk, target, itemOf(walk, value, isAsync(walk, node)));
    else assume(walk.facts, ifTrue);
  });
  inArm(walk, tree.field(tree.field(node, 'alternative'), 'body'), undefined, () => {});
}

function readWith(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const { terms } = walk.facts;
  const [enter, exit] = isAsync(walk, node)
    ? ['__aenter__', '__aexit__']
    : ['__enter__', '__exit__'];
  const entered = (manager: Term): Term => {
    for (const name of [enter, exit])
      walk.facts.site(Use.invoke, terms.member(manager, name), '', tree.start(node));
    const value = terms.callMember(manager, enter);
    return isAsync(walk, node) ? terms.from(Op.awaited, value) : value;
  };
  for (const item of tree.children(tree.first(node))) readAliased(walk, tree.first(item), entered);
  walk.statements(tree.field(node, 'body'));
}

/** An expression that `as` may follow, which binds a value that is made from it. */
function readAliased(walk: Walk, node: SyntaxNode, bound: (value: Term) => Term): void {
  const { tree } = walk;
  if (tree.type(node) === 'parenthesized_expression') readAliased(walk, tree.first(node), bound);
  else if (tree.type(node) !== 'as_pattern') bound(walk.expression(node));
  else bindTarget(walk, tree.field(node, 'alias'), bound(walk.expression(tree.first(node))));
}

function readTry(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const handlers = {};
  inArm(walk, tree.field(node, 'body'), undefined, () => {});
  for (const clause of tree.children(node).slice(1)) {
    const parts = tree.children(clause);
    const body = parts.pop() ?? 0;
    if (tree.type(clause) === 'finally_clause') walk.statements(body);
    else {
      inArm(walk, body, handlers, () => {
        for (const part of parts)
          readAliased(walk, part, (type) => walk.facts.terms.instance(type, []));
      });
    }
  }
}

function readMatch(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const choice = {};
  const subject = tree.field(node, 'subject');
  const value = walk.expression(subject);
  for (const clause of tree.children(tree.field(node, 'body'))) {
    inArm(walk, tree.field(clause, 'consequence'), choice, () => {
      const patterns = tree.children(clause).filter((each) => tree.type(each) === 'case_pattern');
      const [type] = patterns.map((pattern) =>
        readPattern(walk, pattern, patterns.length === 1 ? value : 0),
      );
      if (type && tree.type(subject) === 'identifier')
        assume(walk.facts, [{ name: tree.text(subject), type }]);
      walk.expression(tree.field(clause, 'guard'));
    });
  }
}

function isAsync({ tree, text }: Walk, node: SyntaxNode): boolean {
  return text.startsWith('async', tree.start(node));
}
