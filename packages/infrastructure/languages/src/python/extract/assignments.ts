import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Op,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import {
  ATTRIBUTE,
  bindFromHere,
  bindVariable,
  bindWith,
  declareVariable,
  giveValue,
  privacyOf,
  takeApart,
} from './bindings.ts';
import { noteRouter } from './routes.ts';
import { docstringOf, firstArgument, keywordArgument, lastName } from './syntax.ts';
import type { Walk } from './walk.ts';

interface Assignment {
  readonly node: SyntaxNode;
  readonly statement: SyntaxNode;
  readonly annotation: SyntaxNode;
  readonly right: SyntaxNode;
}

/** Returns the value, since one assignment may be the right side of another. */
export function readAssignment(walk: Walk, node: SyntaxNode, statement: SyntaxNode): Term {
  const { tree } = walk;
  const left = tree.field(node, 'left');
  const assignment = {
    node,
    statement,
    annotation: tree.field(node, 'type'),
    right: tree.field(node, 'right'),
  };
  if (tree.type(left) === 'identifier' && walk.frame.kind !== 'function')
    return assignSymbol(walk, left, assignment);
  const type = walk.type(assignment.annotation);
  const value = walk.expression(assignment.right);
  takeApart(walk, left, value, (target, part) => {
    if (tree.type(target) === 'attribute') assignAttribute(walk, target, type, part, assignment);
    else if (tree.type(target) !== 'identifier') walk.expression(target);
    else if (walk.frame.kind !== 'function')
      bindWith(walk, declareSymbol(walk, target, assignment), part);
    else assignLocal(walk, target, type, part, assignment);
  });
  return value;
}

function assignLocal(
  walk: Walk,
  name: SyntaxNode,
  type: Term,
  value: Term,
  { right }: Assignment,
): void {
  const { tree, frame, facts } = walk;
  if (type === 0) {
    if (!declareTypeVariable(walk, name, right)) bindVariable(walk, name, value);
    return;
  }
  const variable = facts.declare(tree.text(name), Kind.variable, Space.all);
  facts.set(variable, Declared.type, type);
  facts.set(variable, Declared.value, value);
  frame.annotations.set(tree.text(name), type);
  bindFromHere(walk, variable);
}

/** A name of a module or a class. The sites in its value are its own. */
function assignSymbol(walk: Walk, name: SyntaxNode, assignment: Assignment): Term {
  const { tree, facts, frame } = walk;
  const { annotation, right } = assignment;
  if (declareTypeVariable(walk, name, right)) return 0;
  const symbol = declareSymbol(walk, name, assignment);
  const { current } = facts;
  facts.current = symbol;
  const isAlias = lastName(tree, annotation) === 'TypeAlias';
  const type = walk.type(annotation);
  const value = isAlias ? facts.terms.from(Op.typeOf, walk.type(right)) : walk.expression(right);
  facts.current = current;
  giveValue(walk, symbol, value);
  if (!isAlias) facts.set(symbol, Declared.type, type);
  if (frame.kind === 'module') noteRouter(walk, tree.text(name), right);
  // An annotation alone binds nothing, though it tells what a class's instances or a stub have.
  if (right || frame.kind === 'module') bindFromHere(walk, symbol);
  if (annotation && frame.kind === 'class')
    facts.flag(symbol, Flag.member | privacyOf(tree.text(name)));
  return value;
}

function declareSymbol(walk: Walk, name: SyntaxNode, assignment: Assignment): DeclarationIndex {
  const symbol = declareVariable(walk, walk.tree.text(name));
  describeTarget(walk, symbol, name, name, assignment);
  return symbol;
}

/** `self.name = value` in a method declares a field, unless the class has a method of that name. */
function assignAttribute(
  walk: Walk,
  target: SyntaxNode,
  type: Term,
  value: Term,
  assignment: Assignment,
): void {
  const { tree, facts } = walk;
  const { enclosingClass, selfName } = walk.frame;
  const name = tree.field(target, 'attribute');
  const object = tree.first(target);
  const isOwn = tree.type(object) === 'identifier' && tree.text(object) === selfName;
  if (!enclosingClass || !isOwn || enclosingClass.methodNames.has(tree.text(name))) {
    walk.expression(target);
    return;
  }
  const field = facts.declare(
    tree.text(name),
    Kind.field,
    ATTRIBUTE | Flag.member | Flag.yields | Flag.continues | privacyOf(tree.text(name)),
    enclosingClass.declaration,
  );
  describeTarget(walk, field, target, name, assignment);
  facts.set(field, Declared.type, type);
  facts.set(field, Declared.value, value);
}

/** `T = TypeVar('T', bound=A)`. False for any other assignment. */
function declareTypeVariable(walk: Walk, name: SyntaxNode, right: SyntaxNode): boolean {
  const { tree, facts } = walk;
  if (
    tree.type(right) !== 'call' ||
    lastName(tree, right) !== 'TypeVar' ||
    !firstArgument(tree, right)
  )
    return false;
  const variable = facts.declare(tree.text(name), Kind.typeParameter, Space.all, MODULE);
  walk.expression(tree.first(right));
  facts.set(variable, Declared.type, walk.type(keywordArgument(tree, right, 'bound')));
  facts.set(variable, Declared.value, walk.type(keywordArgument(tree, right, 'default')));
  bindFromHere(walk, variable);
  return true;
}

function describeTarget(
  { facts, tree, text }: Walk,
  symbol: DeclarationIndex,
  target: SyntaxNode,
  name: SyntaxNode,
  assignment: Assignment,
): void {
  const { node, statement, annotation } = assignment;
  facts.describe(symbol, {
    start: tree.start(node),
    end: tree.end(node),
    nameAt: tree.start(name),
    signature: text.slice(tree.start(target), tree.end(annotation || target)),
    doc: docstringOf(tree, text, tree.next(statement)),
  });
}
