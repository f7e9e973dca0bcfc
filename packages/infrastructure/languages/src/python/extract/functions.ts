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
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { argumentsOf, readSignatureType } from './annotations.ts';
import { ATTRIBUTE, bindFromHere } from './bindings.ts';
import { nameFixture, requestFixtures } from './fixtures.ts';
import { newFrame } from './frames.ts';
import { declareParameters, type Parameter, targetOf } from './parameters.ts';
import { nameTerm } from './references.ts';
import { readRouteDecorator } from './routes.ts';
import { docstringOf, lastName } from './syntax.ts';
import { withTypeParameters } from './type-parameters.ts';
import { type Frame, FUNCTION, type Walk } from './walk.ts';

const GETTER = /^(?!.*(?:setter|deleter))\w*(?:property|Property)$|^reify$/;
const ACCESSORS = new Set(['setter', 'deleter', 'getter']);
const ON_CLASS = new Set(['__new__', '__init_subclass__', '__class_getitem__']);

/** A `def` or a `class`, with what stands above it. */
export interface Definition {
  readonly node: SyntaxNode;
  readonly outer: SyntaxNode;
  /** The expression after each `@`. */
  readonly decorators: readonly SyntaxNode[];
}

export function readFunction(walk: Walk, definition: Definition): void {
  const { tree, facts, frame } = walk;
  const { node, decorators } = definition;
  const name = tree.text(tree.field(node, 'name'));
  const marks = decorators.map((each) => lastName(tree, each));
  const isAccessor = marks.some((mark) => ACCESSORS.has(mark));
  const isRepeat = isAccessor || frame.overloads.continues(name);
  const declaration = declare(walk, name, marks, isAccessor);
  describeDefinition(walk, declaration, definition);

  const { current } = facts;
  facts.current = declaration;
  // What a decorator makes of a function, such as a command, lends it members.
  facts.addBases(declaration, readDecorators(walk, decorators, declaration));
  withTypeParameters(walk, declaration, tree.field(node, 'type_parameters'), () => {
    readSignatureAndBody(walk, declaration, definition, marks);
  });
  facts.current = current;

  if (!isRepeat) bindFromHere(walk, declaration);
  for (const [at, decorator] of decorators.entries()) {
    if (marks[at] === 'fixture') nameFixture(walk, declaration, decorator);
    else readRouteDecorator(walk, decorator, declaration);
  }
}

export function readLambda(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { current } = facts;
  const declaration = facts.declare('', Kind.function, Space.value);
  facts.current = declaration;
  const parameters = declareParameters(walk, tree.first(tree.field(node, 'parameters')));
  inFunction(walk, newFrame(facts, 'function', walk.frame), parameters, () => {
    facts.set(declaration, Declared.value, walk.expression(tree.field(node, 'body')));
  });
  facts.current = current;
  return facts.termFor(declaration);
}

export function describeDefinition(
  { facts, tree, text }: Walk,
  declaration: DeclarationIndex,
  { node, outer }: Definition,
): void {
  const body = tree.field(node, 'body');
  const name = tree.field(node, 'name');
  const last =
    tree.field(node, 'return_type') ||
    tree.field(node, 'parameters') ||
    tree.field(node, 'superclasses') ||
    name;
  facts.describe(declaration, {
    start: tree.start(outer),
    end: tree.end(node),
    nameAt: tree.start(name),
    signature: text.slice(tree.start(node), tree.end(last)),
    doc: docstringOf(tree, text, tree.first(body)),
  });
}

/** Applying a decorator is a call of it. One that is itself a call is that call. Returns its result. */
export function readDecorators(
  walk: Walk,
  decorators: readonly SyntaxNode[],
  decorated: DeclarationIndex,
): Term[] {
  const { facts } = walk;
  const [outermost] = decorators.map((decorator) => nameTerm(walk, decorator, Use.call));
  return outermost
    ? [facts.terms.add(Op.call, outermost, facts.terms.list([facts.termFor(decorated)]))]
    : [];
}

function declare(
  { facts, frame, isTestFile }: Walk,
  name: string,
  marks: readonly string[],
  isAccessor: boolean,
): DeclarationIndex {
  const isFixture = marks.includes('fixture');
  const isTest = isTestFile && frame.kind !== 'function' && name.startsWith('test') && !isFixture;
  const kind = frame.kind === 'class' ? Kind.method : Kind.function;
  const flags =
    (frame.kind === 'class' ? ATTRIBUTE : Space.all) |
    (isFixture ? Flag.provider : 0) |
    (marks.some((mark) => GETTER.test(mark)) ? Flag.getter : 0);
  if (isAccessor) return facts.declare(name, kind, flags | Flag.continues);
  return frame.overloads.declare(
    name,
    isTest ? Kind.test : kind,
    flags,
    !marks.includes('overload'),
  );
}

function readSignatureAndBody(
  walk: Walk,
  declaration: DeclarationIndex,
  { node, decorators }: Definition,
  marks: readonly string[],
): void {
  const { tree, facts, frame } = walk;
  const first = tree.first(tree.field(node, 'parameters'));
  const hasReceiver =
    frame.kind === 'class' &&
    !marks.includes('staticmethod') &&
    tree.type(targetOf(tree, first)) === 'identifier';
  const isOnClass =
    marks.includes('classmethod') ||
    marks.includes('classproperty') ||
    ON_CLASS.has(facts.nameOf(declaration));
  const inner = newFrame(
    facts,
    'function',
    hasReceiver ? receiverOf(walk, first, isOnClass) : frame,
  );
  walk.selfVariable = hasReceiver ? selfVariableOf(walk, first) : '';
  if (hasReceiver) readSignatureType(walk, tree.field(first, 'type'));
  const parameters = declareParameters(walk, hasReceiver ? tree.next(first) : first);
  const annotation = tree.field(node, 'return_type');
  const isGuard = /^Type(?:Guard|Is)$/.test(lastName(tree, annotation));
  const declared = readSignatureType(
    walk,
    isGuard ? (argumentsOf(walk, tree.first(annotation))[0] ?? 0) : annotation,
  );
  walk.selfVariable = '';
  if (isGuard) facts.flag(declaration, Flag.guard);
  const isFixture = facts.has(declaration, Flag.provider);
  if (isFixture || facts.get(declaration, Declared.kind) === Kind.test)
    requestFixtures(walk, parameters, decorators);

  inFunction(walk, inner, parameters, () => {
    if (hasReceiver)
      facts.scopes.bindFromHere(facts.terms.intern(inner.selfName), receiverTerm(walk, inner));
    walk.statements(tree.field(node, 'body'));
  });
  setResult(walk, declaration, inner, declared, walk.text.startsWith('async', tree.start(node)));
}

function setResult(
  { facts }: Walk,
  declaration: DeclarationIndex,
  { returned, yielded }: Frame,
  declared: Term,
  isAsync: boolean,
): void {
  const { terms } = facts;
  let type = declared;
  let value = terms.either(returned);
  if (facts.has(declaration, Flag.provider)) {
    // A fixture gives what it yields.
    if (yielded.length > 0)
      [type, value] = [terms.callMember(declared, '__next__'), terms.either(yielded)];
  } else if (yielded.length > 0) value = terms.builtin('Iterator', [terms.either(yielded)]);
  else if (isAsync)
    [type, value] = [
      declared && terms.builtin('Awaitable', [declared]),
      terms.builtin('Awaitable', [value]),
    ];
  facts.set(declaration, Declared.type, type);
  facts.set(declaration, Declared.value, value);
}

function inFunction(
  walk: Walk,
  inner: Frame,
  parameters: readonly Parameter[],
  read: () => void,
): void {
  const { facts, frame, tree } = walk;
  walk.frame = inner;
  facts.scopes.open(FUNCTION);
  for (const { declaration, name, type } of parameters) {
    bindFromHere(walk, declaration);
    if (type) inner.annotations.set(tree.text(name), type);
  }
  read();
  facts.scopes.close();
  walk.frame = frame;
}

function receiverOf(
  { tree, facts, frame: { enclosingClass } }: Walk,
  parameter: SyntaxNode,
  isOnClass: boolean,
): Pick<Frame, 'enclosingClass' | 'selfName' | 'self'> {
  const instance = facts.terms.add(Op.self, enclosingClass?.declaration ?? 0);
  const self = isOnClass ? facts.terms.add(Op.typeOf, instance) : instance;
  return { enclosingClass, selfName: tree.text(targetOf(tree, parameter)), self };
}

function receiverTerm({ facts }: Walk, { selfName, self }: Frame): Term {
  const receiver = facts.declare(selfName, Kind.variable, Space.all);
  facts.set(receiver, Declared.value, self);
  return facts.termFor(receiver);
}

/** In `def copy(self: T) -> T` and `def load(cls: type[T]) -> T`, `T` is the receiver. */
function selfVariableOf({ tree, facts, frame }: Walk, parameter: SyntaxNode): string {
  const annotation = tree.field(parameter, 'type');
  if (!annotation) return '';
  const [, name = ''] =
    /^(?:[\w.]*[tT]ype\[)?['"]?(\w+)['"]?\]?$/.exec(tree.text(annotation)) ?? [];
  return name === facts.nameOf(frame.enclosingClass?.declaration ?? 0) ? '' : name;
}
