import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal, inBlock } from '../../tree-sitter/walk.ts';
import { CALL_NAME, CONSTRUCTOR } from '../names.ts';
import { runConstructor } from './calls.ts';
import {
  accessOf,
  describeWith,
  type Modifiers,
  modifiersOf,
  readAnnotations,
} from './modifiers.ts';
import { readRoutes } from './routes.ts';
import { readTypeParameters, withDimensions } from './types.ts';
import { VARIABLE, type Walk } from './walk.ts';

/** Of JUnit and TestNG. */
const TEST_ANNOTATIONS = [
  'Test',
  'ParameterizedTest',
  'RepeatedTest',
  'TestFactory',
  'TestTemplate',
];

const OF_OBJECT = /^(?:equals|hashCode|toString)$/;

/** A method or a constructor. Each overload is a symbol of its own. */
export function readMethod(walk: Walk, node: SyntaxNode): DeclarationIndex {
  const { tree, facts } = walk;
  const name = tree.field(node, 'name');
  const body = tree.field(node, 'body');
  const modifiers = modifiersOf(walk, node);
  const title = tree.field(node, 'type') ? tree.text(name) : CONSTRUCTOR;
  const access = accessOf(modifiers, facts.get(facts.current, Declared.kind) === Kind.interface);
  const flags =
    Space.value |
    Space.static |
    Flag.member |
    (modifiers.words.includes('static') ? Flag.sealed : 0) |
    (modifiers.annotations.has('Override') || OF_OBJECT.test(title) ? Flag.standsIn : 0);
  const method = facts.declare(
    title,
    isTest(walk, node, modifiers) ? Kind.test : Kind.method,
    flags | access,
  );
  walk.enclosing?.methods.add(title);
  describeWith(walk, method, node, name, body, modifiers);
  facts.within(method, () =>
    inBlock(walk, () => {
      readAnnotations(walk, modifiers);
      readTypeParameters(walk, node);
      const type = withDimensions(walk, walk.type(tree.field(node, 'type')), node);
      facts.set(method, Declared.type, type);
      for (const parameter of tree.children(tree.field(node, 'parameters')))
        readParameter(walk, parameter, 0);
      for (const thrown of tree.children(tree.childOfType(node, 'throws'))) walk.type(thrown);
      if (title === CONSTRUCTOR && !tree.childOfType(body, 'explicit_constructor_invocation'))
        runConstructor(
          walk,
          facts.terms.from(Op.super, walk.enclosing?.self ?? 0),
          0,
          tree.start(name),
        );
      returning(walk, type, () => walk.statement(body || tree.field(node, 'value')));
    }),
  );
  if (modifiers.annotations.size > 0) readRoutes(walk, modifiers, method);
  return method;
}

export function readLambda(walk: Walk, node: SyntaxNode, expected: Term): Term {
  const { tree, facts } = walk;
  const lambda = facts.declare('', Kind.function, Space.value);
  const list = tree.field(node, 'parameters');
  const body = tree.field(node, 'body');
  facts.within(lambda, () =>
    inBlock(walk, () => {
      const parameters = tree.type(list) === 'identifier' ? [list] : tree.children(list);
      for (const [at, each] of parameters.entries())
        readParameter(walk, each, facts.terms.from(Op.parameter, expected, at));
      const isBlock = tree.type(body) === 'block';
      const returned = isBlock
        ? returning(walk, 0, () => walk.statement(body))
        : [walk.expression(body)];
      facts.set(lambda, Declared.value, facts.terms.either(returned));
    }),
  );
  return facts.termFor(lambda);
}

/** A lambda can stand for an interface with one abstract method. */
export function markFunctional({ facts }: Walk, withoutBody: readonly DeclarationIndex[]): void {
  const [only, other] = withoutBody.filter((method) => !OF_OBJECT.test(facts.nameOf(method)));
  if (only === undefined || other || facts.get(facts.current, Declared.kind) !== Kind.interface)
    return;
  facts.define(CALL_NAME, Kind.alias, Space.value | Flag.member, 0, facts.termFor(only));
}

/** Gives what the code returns. */
function returning(walk: Walk, expected: Term, read: () => void): Term[] {
  const { result } = walk;
  const returned: Term[] = [];
  walk.result = { expected, returned };
  read();
  walk.result = result;
  return returned;
}

function readParameter(walk: Walk, node: SyntaxNode, inferred: Term): void {
  const { tree, facts } = walk;
  if (tree.type(node) === 'receiver_parameter') return;
  const declarator = tree.childOfType(node, 'variable_declarator');
  const name = tree.field(declarator || node, 'name') || node;
  walk.statement(tree.childOfType(node, 'modifiers'));
  const written = declarator
    ? (tree.children(node).find((each) => tree.type(each) !== 'modifiers') ?? 0)
    : tree.field(node, 'type');
  const type = withDimensions(walk, walk.type(written), node);
  const value = declarator ? facts.terms.builtin('@array', [type]) : inferred;
  const flags = VARIABLE | (declarator ? Flag.rest : 0);
  bindLocal(walk, facts.define(tree.text(name), Kind.parameter, flags, type, value), VARIABLE);
}

/** JUnit 3 goes by a method's name, in a class that extends another. */
function isTest(
  { tree, facts }: Walk,
  node: SyntaxNode,
  { annotations, words }: Modifiers,
): boolean {
  if (annotations.size > 0) return TEST_ANNOTATIONS.some((name) => annotations.has(name));
  return (
    words === 'public' &&
    /^test[A-Z_\d]/.test(tree.text(tree.field(node, 'name'))) &&
    tree.type(tree.field(node, 'type')) === 'void_type' &&
    !tree.first(tree.field(node, 'parameters')) &&
    facts.hasBases(facts.current)
  );
}
