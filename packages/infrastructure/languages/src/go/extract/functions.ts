import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { declareLocal, declareTypeParameter, describe, inBlock } from '../../tree-sitter/walk.ts';
import { readSignature, readTypeParameters } from './signatures.ts';
import { declareNamed, memberFlags } from './symbols.ts';
import { lastName, typeName } from './type-names.ts';
import type { Walk } from './walk.ts';

/** What `go test` runs. `TestMain` only sets up. */
const TEST_NAME = /^(?!TestMain$)(?:Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u;

/** Those of the interfaces that the standard library itself calls. */
const STANDARD_METHOD =
  /^(?:(?:Go)?String|Error|Format|Unwrap|Is|As|Read(?:At|From)?|Write(?:At|To|Header|String)?|Seek|Close(?:Notify)?|Header|Flush|Hijack|Deadline|Len|Less|Swap|Push|Pop|Scan|Value|ServeHTTP|RoundTrip|(?:M|Unm)arshal[A-Z]\w+)$/;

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
    if (STANDARD_METHOD.test(tree.text(name))) facts.flag(method, Flag.standsIn);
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
