import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import {
  bindLocal,
  declareLocal,
  declareTypeParameter,
  describe,
  inBlock,
} from '../../tree-sitter/walk.ts';
import { declareNamed, memberFlags } from './symbols.ts';
import { lastName } from './type-declarations.ts';
import { typeName } from './types.ts';
import type { Walk } from './walk.ts';

/** What `go test` runs. `TestMain` only sets up. */
const TEST_NAME = /^(?!TestMain$)(?:Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u;

export function readFunction(walk: Walk, node: SyntaxNode): void {
  const name = walk.tree.field(node, 'name');
  const kind = isTest(walk, name) ? Kind.test : Kind.function;
  readDeclared(walk, declareNamed(walk, name, kind, Space.value), node);
}

/** A method is a member of an extension of its receiver's type, which may be in another file. */
export function readMethod(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const receiver = tree.first(tree.field(node, 'receiver'));
  const name = tree.field(node, 'name');
  inBlock(walk, () => {
    const [extension, site] = extensionFor(walk, tree.field(receiver, 'type'));
    const self = tree.field(receiver, 'name');
    if (self) declareLocal(walk, self, facts.get(extension, Declared.type), 0);
    const isSuiteTest = isTest(walk, name) && tree.text(name).startsWith('Test');
    const kind = isSuiteTest ? Kind.test : Kind.method;
    const method = facts.declare(tree.text(name), kind, memberFlags(tree.text(name)), extension);
    readDeclared(walk, method, node);
    facts.within(method, () => typeName(walk, site, Use.read));
  });
}

/** `named` is the symbol, if the function is given to a variable at once. */
export function readFunctionLiteral(walk: Walk, node: SyntaxNode, named?: DeclarationIndex): Term {
  const literal = named ?? walk.facts.declare('', Kind.function, Space.value);
  readBody(walk, literal, node);
  return walk.facts.termFor(literal);
}

/** Declares the parameters and results of the current function, in the current scope. */
export function readSignature(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const each of tree.children(tree.field(node, 'parameters'))) {
    const type = walk.type(tree.field(each, 'type'));
    const isRest = tree.type(each) === 'variadic_parameter_declaration';
    const value = isRest ? facts.terms.builtin('@slice', [type]) : 0;
    for (const name of namesOf(walk, each)) {
      const flags = Space.value | (isRest ? Flag.rest : 0);
      const parameter = facts.define(tree.text(name), Kind.parameter, flags, type, value);
      if (name) bindLocal(walk, parameter);
    }
  }
  facts.set(facts.current, Declared.type, readResults(walk, tree.field(node, 'result')));
}

export function readTypeParameters(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const group of tree.children(tree.field(node, 'type_parameters'))) {
    const parameters = tree.allIn(group, 'name').map((name) => declareTypeParameter(walk, name));
    const bound = walk.type(tree.field(group, 'type'));
    for (const parameter of parameters) facts.set(parameter, Declared.type, bound);
  }
}

function isTest({ tree, role }: Walk, name: SyntaxNode): boolean {
  return role === 'test' && TEST_NAME.test(tree.text(name));
}

function readDeclared(walk: Walk, symbol: DeclarationIndex, node: SyntaxNode): void {
  const { tree, text } = walk;
  const doc = lineCommentAbove(text, tree.start(node), '//');
  describe(walk, symbol, {
    node,
    name: tree.field(node, 'name'),
    body: tree.field(node, 'body'),
    doc,
  });
  readBody(walk, symbol, node);
}

function readBody(walk: Walk, owner: DeclarationIndex, node: SyntaxNode): void {
  const { tree, facts } = walk;
  facts.within(owner, () =>
    inBlock(walk, () => {
      readTypeParameters(walk, node);
      readSignature(walk, node);
      walk.statement(tree.first(tree.field(node, 'body')));
    }),
  );
}

function readResults(walk: Walk, result: SyntaxNode): Term {
  const { tree, facts } = walk;
  if (tree.type(result) !== 'parameter_list') return walk.type(result);
  const types = tree.children(result).flatMap((each) => {
    const type = walk.type(tree.field(each, 'type'));
    return namesOf(walk, each).map((name) => {
      if (name) declareLocal(walk, name, type, 0);
      return type;
    });
  });
  return types.length > 1 ? facts.terms.add(Op.tuple, facts.terms.list(types)) : (types[0] ?? 0);
}

/** A parameter with no name still counts as one. */
function namesOf({ tree }: Walk, parameter: SyntaxNode): SyntaxNode[] {
  const names = tree.allIn(parameter, 'name');
  return names.length > 0 ? names : [0];
}

/** With the node of the type's name. Each method of a generic type names its parameters anew. */
function extensionFor(walk: Walk, written: SyntaxNode): [DeclarationIndex, SyntaxNode] {
  const { tree, facts, extensions } = walk;
  let type = written;
  while (tree.first(type) && tree.type(type) !== 'generic_type') type = tree.first(type);
  const name = lastName(tree, type);
  const given = tree.children(tree.field(type, 'type_arguments'));
  let extension = given.length === 0 ? extensions.get(name) : undefined;
  if (extension === undefined) {
    extension = facts.declare(name, Kind.extension, 0);
    const parameters = facts.within(extension, () =>
      given.map((each) =>
        facts.terms.instance(facts.termFor(declareTypeParameter(walk, each)), []),
      ),
    );
    facts.set(
      extension,
      Declared.type,
      facts.terms.instance(facts.lookUp(name, Space.type), parameters),
    );
    extensions.set(name, extension);
  }
  return [extension, tree.first(type) || type];
}
