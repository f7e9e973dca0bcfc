import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type {
  BindingIdentifier,
  Expression,
  Node,
  VariableDeclaration,
  VariableDeclarator,
} from 'oxc-parser';
import { exportVariable, isCallOnModule, pastExports } from './commonjs.ts';
import { describe } from './describe.ts';
import { flagsFor } from './exports.ts';
import { bindAlias } from './imports.ts';
import { docTypesAbove } from './jsdoc.ts';
import { destructure, forwarding } from './patterns.ts';
import { annotationOf, nameTerm } from './references.ts';
import { bare, isFunction, rootOf } from './syntax.ts';
import { inDeclaration, type Walk } from './walk.ts';

/** `given` is the value of a loop's variable. */
export function readVariables(
  walk: Walk,
  node: VariableDeclaration,
  outer: Node,
  given?: Term,
): void {
  const flags = flagsFor(walk, Space.value, outer);
  const kind = node.kind === 'let' || node.kind === 'var' ? Kind.variable : Kind.constant;
  const isSymbol = walk.facts.current === walk.exporter.owner && walk.blockDepth === 0;
  for (const declarator of node.declarations) {
    const own = node.declarations.length === 1 ? outer : declarator;
    const statement: Statement = {
      outer: own,
      flags,
      kind,
      inFunction: node.kind === 'var',
      isSymbol,
    };
    readDeclarator(walk, declarator, statement, given);
  }
}

function readDeclarator(
  walk: Walk,
  declarator: VariableDeclarator,
  statement: Statement,
  given?: Term,
): void {
  const { id } = declarator;
  const init = declarator.init && pastExports(declarator.init);
  if (init !== declarator.init && id.type === 'Identifier') exportVariable(walk, id);
  if (init && isRequire(init)) readRequire(walk, declarator, init, statement);
  else if (id.type === 'Identifier') readNamed(walk, id, init, statement, given);
  else readPattern(walk, declarator, statement, given);
}

interface Statement {
  readonly outer: Node;
  readonly flags: number;
  readonly kind: Kind;
  readonly inFunction: boolean;
  readonly isSymbol: boolean;
}

function readNamed(
  walk: Walk,
  id: BindingIdentifier,
  init: Expression | null,
  statement: Statement,
  given = 0,
): void {
  const { facts } = walk;
  const { outer, flags, inFunction, isSymbol } = statement;
  const value = init && bare(init);
  if (value && (isFunction(value) || value.type === 'ClassExpression')) {
    facts.bind(readDefinition(walk, id, init, value, { outer, flags }), inFunction);
    return;
  }
  const variable = declare(walk, id, statement);
  const { current } = facts;
  // What is in a local's value belongs to the function. Only an object's methods take its name.
  if (isSymbol || value?.type === 'ObjectExpression') facts.current = variable;
  const type = annotationOf(walk, id) || (docTypesAbove(walk, outer)?.type() ?? 0);
  const term = init ? walk.expression(init, type) : given;
  facts.current = current;
  facts.set(variable, Declared.type, type);
  facts.set(variable, Declared.value, term);
  facts.flag(variable, type === 0 && term === 0 ? Flag.late : forwarding(walk, term));
}

/** A function or a class in a variable is declared under that name. Its casts and type give context. */
function readDefinition(
  walk: Walk,
  id: BindingIdentifier,
  init: Expression,
  value: Expression,
  { outer, flags }: Pick<Statement, 'outer' | 'flags'>,
): DeclarationIndex {
  const { facts } = walk;
  const declared = facts.terms.placeholder();
  const hasContext = id.typeAnnotation || init !== value;
  const naming = {
    name: id.name,
    nameAt: id.start,
    outer,
    flags,
    expected: hasContext ? declared : 0,
  };
  const definition = walk.named(value, naming) as DeclarationIndex;
  if (hasContext) {
    const types = inDeclaration(walk, definition, () => [
      annotationOf(walk, id),
      ...castsOf(walk, init),
    ]);
    facts.whenBound(() => facts.terms.fill(declared, types.find(Boolean) ?? 0));
  }
  return definition;
}

function castsOf(walk: Walk, node: Expression): Term[] {
  if (bare(node) === node || !('expression' in node)) return [];
  const type =
    'typeAnnotation' in node && node.typeAnnotation ? walk.type(node.typeAnnotation as never) : 0;
  return [type, ...castsOf(walk, node.expression as Expression)];
}

function readPattern(
  walk: Walk,
  { id, init }: VariableDeclarator,
  statement: Statement,
  given = 0,
): void {
  const type = annotationOf(walk, id);
  const value = init ? walk.expression(init, type) : given;
  destructure(walk, id, type || value, (name, part) => {
    const variable = declare(walk, name, statement);
    walk.facts.set(variable, Declared.value, part);
    walk.facts.flag(variable, forwarding(walk, part));
  });
}

function declare(
  walk: Walk,
  id: BindingIdentifier,
  { outer, flags, kind, inFunction, isSymbol }: Statement,
): DeclarationIndex {
  const variable = walk.facts.declare(id.name, kind, flags | Flag.continues);
  if (isSymbol) describe(walk, variable, outer, id.start, id.end);
  walk.facts.bind(variable, inFunction);
  return variable;
}

function isRequire(init: Expression): boolean {
  return (
    (init.type === 'CallExpression' || init.type === 'MemberExpression') &&
    rootOf(init) === 'require' &&
    !isCallOnModule(init)
  );
}

/** What `require` is assigned to is an import, and no variable of the file's own. */
function readRequire(
  walk: Walk,
  { id }: VariableDeclarator,
  init: Expression,
  { flags, inFunction }: Statement,
): void {
  const module = nameTerm(walk, init, Use.importName);
  if (id.type === 'Identifier' && init.type === 'CallExpression') {
    walk.facts.site(Use.importWhole, module, id.name, id.start, Space.all);
  }
  destructure(walk, id, module, ({ name }, part) =>
    bindAlias(walk, name, part, flags | Space.all, inFunction),
  );
}
