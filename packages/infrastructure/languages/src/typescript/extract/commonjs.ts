import {
  Declared,
  Flag,
  ImportFlag,
  Kind,
  MODULE,
  Op,
  Protocol,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type {
  BindingIdentifier,
  CallExpression,
  Expression,
  Node,
  ObjectExpression,
} from 'oxc-parser';
import { describe } from './describe.ts';
import { exportAlias, exportLocal, markCommonJs } from './exports.ts';
import { nameTerm } from './references.ts';
import { isName, keyName, nameStart, propertyOf, rootOf, stringOf } from './syntax.ts';
import { inDeclaration, type Walk } from './walk.ts';

const EXPORTED = Space.value | Flag.member | Flag.exported;

/** Calls that name a module without being `require`, and whether each gives the module. */
const LOADERS = new Map([
  ['requireActual', true],
  ['importActual', true],
  ['mock', false],
  ['doMock', false],
  ['resolve', false],
]);

/** The module that a call of `require` gives. 0 for any other call. */
export function requireTerm(walk: Walk, { callee, arguments: [first] }: CallExpression): Term {
  if (first?.type !== 'Literal' && first?.type !== 'TemplateLiteral') return 0;
  const isRequire = isName(callee, 'require');
  const gives = isRequire || (isLoader(callee) ? LOADERS.get(propertyOf(callee) ?? '') : undefined);
  const specifier = gives === undefined ? undefined : stringOf(first);
  if (specifier === undefined) return 0;
  const isEager = isRequire && walk.frame.isTopLevel;
  const flags =
    (isRequire ? ImportFlag.require : ImportFlag.tentative) | (isEager ? 0 : ImportFlag.deferred);
  const module = walk.facts.import(specifier, flags, first.start + 1);
  return gives ? module : 0;
}

function isLoader(callee: Node): boolean {
  if (callee.type !== 'MemberExpression' || callee.object.type !== 'Identifier') return false;
  const root = rootOf(callee);
  return root === 'jest' || root === 'vi' || root === 'require';
}

export function isModuleExports(node: Node): boolean {
  return (
    node.type === 'MemberExpression' &&
    isName(node.object, 'module') &&
    propertyOf(node) === 'exports'
  );
}

export function isExports(node: Node): boolean {
  return isName(node, 'exports') || isModuleExports(node);
}

/** The value at the end of a chain such as `exports = module.exports = value`. */
export function pastExports(node: Expression): Expression {
  let value = node;
  while (value.type === 'AssignmentExpression' && isExports(value.left)) value = value.right;
  return value;
}

/** The literal of `const codes = { … }`, if `module.exports = codes` stands beside it. */
export function exportedObjectIn(body: readonly Node[]): Node | undefined {
  const last = body.findLast(
    (node) =>
      node.type === 'ExpressionStatement' && pastExports(node.expression) !== node.expression,
  );
  const given = last?.type === 'ExpressionStatement' ? pastExports(last.expression) : undefined;
  if (given?.type !== 'Identifier') return undefined;
  const value = body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .find(({ id }) => isName(id, given.name))?.init;
  return value?.type === 'ObjectExpression' ? value : undefined;
}

/** `const app = module.exports = value` is `const app = value`, and an export of `app`. */
export function exportVariable(walk: Walk, id: BindingIdentifier): void {
  markCommonJs(walk);
  exportLocal(walk, id, Protocol.whole);
}

/** `module.exports = value`, or TypeScript's `export = value`. */
export function exportWhole(walk: Walk, given: Expression, outer: Node): Term {
  const value = pastExports(given);
  markCommonJs(walk);
  const module = walk.facts.termFor(MODULE);
  if (value.type === 'ObjectExpression') {
    exportEach(walk, value);
    return module;
  }
  if (value.type === 'Identifier') {
    if (value.name !== 'exports') exportLocal(walk, value, Protocol.whole);
    return module;
  }
  const ownName =
    value.type === 'FunctionExpression' || value.type === 'ClassExpression' ? value.id : undefined;
  const naming = {
    name: ownName?.name ?? 'default',
    nameAt: (ownName ?? value).start,
    outer,
    flags: Space.value | Flag.exported,
    parent: MODULE,
  };
  const declared = walk.named(value, naming);
  const term =
    declared === undefined ? nameTerm(walk, value, Use.read) : walk.facts.termFor(declared);
  if (walk.facts.terms.opOf(term) === Op.module) walk.facts.addBases(MODULE, [term]);
  const holder = walk.facts.declare(
    Protocol.whole,
    isNamed(walk, term) ? Kind.alias : Kind.variable,
    Space.all | Flag.member | Flag.private,
    MODULE,
  );
  walk.facts.set(holder, Declared.value, term);
  return module;
}

/** `exports.name = value`, or a member of the object that `module.exports` is given. */
export function exportMember(
  walk: Walk,
  name: string,
  nameAt: number,
  value: Expression,
  outer: Node,
): Term {
  const { facts } = walk;
  markCommonJs(walk);
  const self = facts.termFor(MODULE);
  if (value.type === 'Identifier' && value.name !== 'undefined') {
    exportLocal(walk, value, name);
    return facts.terms.member(self, name);
  }
  const declared = walk.named(value, {
    name,
    nameAt,
    outer,
    flags: EXPORTED,
    parent: MODULE,
    self,
  });
  if (declared !== undefined) {
    walk.assigned.set(`exports.${name}`, declared);
    return facts.termFor(declared);
  }
  // Compilers first set every export to `void 0`.
  if (value.type === 'UnaryExpression' && value.operator === 'void') return 0;
  if (rootOf(value) === 'require' && value.type !== 'NewExpression' && !isCallOnModule(value)) {
    const term = nameTerm(walk, value, Use.export);
    exportAlias(walk, name, term);
    return term;
  }
  const constant = facts.declare(name, Kind.constant, EXPORTED | Flag.continues, MODULE);
  describe(walk, constant, outer, nameAt, nameAt + name.length);
  walk.assigned.set(`exports.${name}`, constant);
  const term = inDeclaration(walk, constant, () => walk.expression(value));
  facts.set(constant, Declared.value, term);
  if (isNamed(walk, term)) facts.flag(constant, Flag.forwards);
  return term;
}

function exportEach(walk: Walk, { properties }: ObjectExpression): void {
  for (const property of properties) {
    if (property.type === 'SpreadElement') {
      walk.facts.addBases(MODULE, [walk.expression(property.argument)]);
      continue;
    }
    const name = keyName(property.key, property.computed);
    if (name === undefined) walk.expression(property.value);
    else exportMember(walk, name, nameStart(property.key), property.value, property);
  }
}

/** Whether a chain that starts with `require(…)` calls something after that. */
export function isCallOnModule(node: Node): boolean {
  let inner = node;
  while (inner.type === 'MemberExpression') inner = inner.object;
  return inner.type !== 'CallExpression' || inner.callee.type !== 'Identifier';
}

function isNamed({ facts }: Walk, term: Term): boolean {
  const op = facts.terms.opOf(term);
  return op === Op.declared || op === Op.member || op === Op.module;
}
