import { type DeclarationIndex, Declared, Flag, Kind, Op, Space } from '@codegenie/graph/facts';
import type {
  Class,
  ExportDefaultDeclaration,
  Expression,
  ForInStatement,
  ForOfStatement,
  Function as FunctionNode,
  IfStatement,
  Node,
  SwitchStatement,
  TryStatement,
} from 'oxc-parser';
import { assume } from '../../conditions.ts';
import { assignPattern } from './assignments.ts';
import { namedClass } from './classes.ts';
import { exportWhole } from './commonjs.ts';
import { given, readCondition } from './conditions.ts';
import { describe } from './describe.ts';
import { exportAlias, exportLocal, flagsFor, readExportAll, readExportList } from './exports.ts';
import { namedFunction, readFunction } from './functions.ts';
import { readImport, readImportEquals } from './imports.ts';
import { bindLocals, forwarding, itemOf } from './patterns.ts';
import { annotationOf } from './references.ts';
import { bare } from './syntax.ts';
import { readEnum, readInterface, readNamespace, readTypeAlias } from './type-declarations.ts';
import { readVariables } from './variables.ts';
import { BLOCK, inDeclaration, type Walk } from './walk.ts';

/** `outer` is the `export` around a declaration, or else the statement itself. */
export function readStatement(walk: Walk, node: Node, outer: Node): void {
  switch (node.type) {
    case 'ExpressionStatement':
      walk.expression(node.expression);
      return;
    case 'VariableDeclaration':
      readVariables(walk, node, outer);
      return;
    case 'ReturnStatement':
      if (node.argument)
        walk.frame.returned.push(walk.expression(node.argument, walk.frame.expected));
      return;
    case 'IfStatement':
      readIf(walk, node);
      return;
    case 'BlockStatement':
      openBlock(walk);
      walk.statements(node.body);
      closeBlock(walk);
      return;
    case 'ImportDeclaration':
      readImport(walk, node);
      return;
    case 'ExportNamedDeclaration':
      if (node.declaration) readStatement(walk, node.declaration, node);
      else readExportList(walk, node);
      return;
    case 'ThrowStatement':
      walk.expression(node.argument);
      return;
    default:
      if (readDeclaration(walk, node, outer) === undefined) readControl(walk, node);
  }
}

/** Returns what is declared, if that can be a default export; null for any other declaration. */
function readDeclaration(walk: Walk, node: Node, outer: Node): DeclarationIndex | null | undefined {
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
      return readFunctionDeclaration(walk, node, outer);
    case 'ClassDeclaration':
      return readClassDeclaration(walk, node, outer);
    case 'TSInterfaceDeclaration':
      return readInterface(walk, node, outer);
    case 'TSTypeAliasDeclaration':
      readTypeAlias(walk, node, outer);
      return null;
    case 'TSEnumDeclaration':
      readEnum(walk, node, outer);
      return null;
    case 'TSModuleDeclaration':
      readNamespace(walk, node, outer);
      return null;
    case 'ExportAllDeclaration':
      readExportAll(walk, node);
      return null;
    case 'ExportDefaultDeclaration':
      readDefaultExport(walk, node);
      return null;
    case 'TSExportAssignment':
      exportWhole(walk, node.expression, node);
      return null;
    case 'TSImportEqualsDeclaration':
      readImportEquals(walk, node, outer);
      return null;
    default:
      return undefined;
  }
}

function readControl(walk: Walk, node: Node): void {
  openBlock(walk);
  switch (node.type) {
    case 'ForOfStatement':
    case 'ForInStatement':
      readLoopOver(walk, node);
      break;
    case 'ForStatement':
      if (node.init?.type === 'VariableDeclaration') walk.statement(node.init);
      else if (node.init) walk.expression(node.init);
      if (node.update) walk.expression(node.update);
      readLoop(walk, node.test, node.body);
      break;
    case 'WhileStatement':
    case 'DoWhileStatement':
      readLoop(walk, node.test, node.body);
      break;
    case 'TryStatement':
      readTry(walk, node);
      break;
    case 'SwitchStatement':
      readSwitch(walk, node);
      break;
    case 'WithStatement':
      readLoop(walk, node.object, node.body);
      break;
    case 'LabeledStatement':
      walk.statement(node.body);
      break;
  }
  closeBlock(walk);
}

function readFunctionDeclaration(walk: Walk, node: FunctionNode, outer: Node): DeclarationIndex {
  const { facts, overloads } = walk;
  const name = node.id?.name ?? 'default';
  const nameAt = (node.id ?? node).start;
  const flags = flagsFor(walk, Space.value, outer);
  const isFirst = !overloads.continues(name);
  let declaration: DeclarationIndex;
  if (isFirst && node.body) declaration = namedFunction(walk, node, { name, nameAt, outer, flags });
  else {
    declaration = overloads.declare(name, Kind.function, flags, node.body !== null);
    describe(walk, declaration, outer, nameAt, node.body?.start ?? node.end);
    readFunction(walk, node, declaration, {});
  }
  if (isFirst) facts.bind(declaration);
  return declaration;
}

function readClassDeclaration(walk: Walk, node: Class, outer: Node): DeclarationIndex {
  const { facts } = walk;
  const name = node.id?.name ?? 'default';
  const flags = flagsFor(walk, Space.value | Space.type, outer);
  const earlier = facts.scopes.boundHere(facts.terms.intern(name), Space.type);
  const declaration = namedClass(walk, node, {
    name,
    nameAt: (node.id ?? node).start,
    outer,
    flags,
  });
  if (earlier) {
    // An interface of its name adds members to it, and the name now means the class.
    facts.addBases(declaration, [
      facts.terms.instance(facts.termFor(facts.declarationOf(earlier) ?? 0), []),
    ]);
    facts.terms.fill(earlier, facts.termFor(declaration));
  }
  facts.bind(declaration);
  return declaration;
}

function readDefaultExport(walk: Walk, outer: ExportDefaultDeclaration): void {
  const { facts } = walk;
  const node = outer.declaration;
  const declared =
    readDeclaration(walk, node, outer) ?? defaultValue(walk, node as Expression, outer);
  if (declared === undefined || facts.has(declared, Flag.continues)) return;
  facts.flag(declared, Flag.exported);
  exportAlias(
    walk,
    'default',
    facts.termFor(declared),
    facts.get(declared, Declared.flags) & Space.all,
  );
}

function defaultValue(walk: Walk, node: Expression, outer: Node): DeclarationIndex | undefined {
  const { facts } = walk;
  const value = bare(node);
  if (value.type === 'Identifier') {
    exportLocal(walk, value, 'default');
    return undefined;
  }
  const named = walk.named(node, {
    name: 'default',
    nameAt: node.start,
    outer,
    flags: Space.value,
  });
  if (named !== undefined) return named;
  const constant = facts.declare('default', Kind.constant, Space.value);
  describe(walk, constant, outer, node.start, node.start);
  const term = inDeclaration(walk, constant, () => walk.expression(node));
  facts.set(constant, Declared.value, term);
  if (facts.terms.opOf(term) !== Op.declared) facts.flag(constant, forwarding(walk, term));
  return constant;
}

/** A chain of `else if` is read in a loop, so that it needs no deep stack. */
function readIf(walk: Walk, first: IfStatement): void {
  let node: Node | null = first;
  for (; node?.type === 'IfStatement'; node = node.alternate) {
    const { test, consequent, alternate }: IfStatement = node;
    const { ifTrue, ifFalse } = readCondition(walk, test);
    given(walk, ifTrue, () => walk.statement(consequent));
    if (ifFalse.length === 0) continue;
    if (alternate) given(walk, ifFalse, () => walk.statement(alternate));
    if (node === first && leaves(consequent)) assume(walk.facts, ifFalse);
    return;
  }
  if (node) walk.statement(node);
}

function leaves(node: Node | undefined): boolean {
  if (node?.type === 'BlockStatement') return leaves(node.body.at(-1));
  return /^(?:Return|Throw|Continue|Break)Statement$/.test(node?.type ?? '');
}

function readLoop(walk: Walk, test: Expression | null, body: Node): void {
  if (test) assume(walk.facts, readCondition(walk, test).ifTrue);
  walk.statement(body);
}

function readLoopOver(walk: Walk, node: ForOfStatement | ForInStatement): void {
  const { terms } = walk.facts;
  const collection = walk.expression(node.right);
  const item = node.type === 'ForOfStatement' ? itemOf(walk, collection) : terms.builtin('String');
  const value = node.type === 'ForOfStatement' && node.await ? terms.from(Op.awaited, item) : item;
  // The loop's variable is not in scope in what the loop goes over.
  walk.facts.scopes.open(BLOCK);
  if (node.left.type === 'VariableDeclaration') readVariables(walk, node.left, node.left, value);
  else assignPattern(walk, node.left, value);
  walk.statement(node.body);
  walk.facts.scopes.close();
}

function readTry(walk: Walk, { block, handler, finalizer }: TryStatement): void {
  walk.statement(block);
  if (handler) {
    openBlock(walk);
    if (handler.param) bindLocals(walk, handler.param, annotationOf(walk, handler.param));
    walk.statement(handler.body);
    closeBlock(walk);
  }
  if (finalizer) walk.statement(finalizer);
}

function readSwitch(walk: Walk, { discriminant, cases }: SwitchStatement): void {
  walk.expression(discriminant);
  openBlock(walk);
  for (const { test, consequent } of cases) {
    if (test) walk.expression(test);
    walk.statements(consequent);
  }
  closeBlock(walk);
}

function openBlock(walk: Walk): void {
  walk.blockDepth++;
  walk.facts.scopes.open(BLOCK);
}

function closeBlock(walk: Walk): void {
  walk.facts.scopes.close();
  walk.blockDepth--;
}
