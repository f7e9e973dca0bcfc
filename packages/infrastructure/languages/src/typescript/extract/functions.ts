import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type {
  ArrowFunctionExpression,
  Expression,
  Function as FunctionNode,
  Node,
  ParamPattern,
  TSTypeAnnotation,
  TSTypeParameterDeclaration,
} from 'oxc-parser';
import { describe } from './describe.ts';
import { type DocTypes, docTypesAbove } from './jsdoc.ts';
import { type OnParameter, readParameters } from './parameters.ts';
import { isName } from './syntax.ts';
import { type FieldOwner, type Frame, FUNCTION, type Naming, type Walk } from './walk.ts';

/** A function, or the signature of one in a type. */
export interface Signature {
  readonly type: string;
  readonly end: number;
  readonly params: readonly ParamPattern[];
  readonly typeParameters?: TSTypeParameterDeclaration | null;
  readonly returnType?: TSTypeAnnotation | null;
  readonly body?: Node | null;
  readonly async?: boolean;
  readonly generator?: boolean;
}

export interface Setting {
  /** The type that the function as a whole is expected to have. */
  readonly expected?: Term | undefined;
  readonly self?: Term | undefined;
  readonly fieldOwner?: FieldOwner | undefined;
  readonly docs?: DocTypes | undefined;
  /** Is told of each parameter, as a constructor is of those that are also fields. */
  readonly onParameter?: OnParameter;
}

const NO_MEMBERS: ReadonlyMap<string, boolean> = new Map();

/** A function that is passed on or returned, and so has no name and no node. */
export function anonymousFunction(walk: Walk, node: Signature, expected: Term, self?: Term): Term {
  const declaration = walk.facts.declare('', Kind.function, Space.value);
  readFunction(walk, node, declaration, { expected, self });
  return walk.facts.termFor(declaration);
}

export function namedFunction(
  walk: Walk,
  node: FunctionNode | ArrowFunctionExpression,
  naming: Naming,
): DeclarationIndex {
  const { facts } = walk;
  const { name, nameAt, outer, flags, isMethod, isSymbol = true, parent, expected } = naming;
  const declaration = facts.declare(name, isMethod ? Kind.method : Kind.function, flags, parent);
  if (isSymbol) describe(walk, declaration, outer, nameAt, node.body?.start ?? node.end);
  // In JavaScript, a function with a capital is by convention a constructor.
  const constructs =
    !walk.isTyped && !isMethod && /^[A-Z]/.test(name) && node.type !== 'ArrowFunctionExpression';
  readFunction(walk, node, declaration, {
    expected,
    self: constructs ? facts.terms.add(Op.construct, facts.termFor(declaration)) : naming.self,
    fieldOwner: constructs ? { declaration, members: NO_MEMBERS } : undefined,
    docs: docTypesAbove(walk, outer),
  });
  return declaration;
}

export function readFunction(
  walk: Walk,
  node: Signature,
  declaration: DeclarationIndex,
  setting: Setting,
): void {
  const { facts, frame, isPassing } = walk;
  const { current, scopes, terms } = facts;
  facts.current = declaration;
  scopes.open(FUNCTION);
  const ownName = node.type === 'FunctionExpression' ? (node as FunctionNode).id?.name : undefined;
  if (ownName)
    scopes.bindThroughout(terms.intern(ownName), facts.termFor(declaration), Space.value);
  declareTypeParameters(walk, declaration, node.typeParameters);
  const expected = setting.expected || (setting.docs?.type() ?? 0);
  const declaredSelf = readParameters(
    walk,
    node.params,
    expected,
    setting.docs,
    setting.onParameter,
  );
  const result = resultType(walk, declaration, node) || (setting.docs?.returns() ?? 0);
  facts.set(declaration, Declared.type, result);

  if (node.body) {
    const self = declaredSelf || (setting.self ?? 0);
    walk.isPassing = false;
    walk.frame = frameOf(
      walk,
      node,
      self,
      setting.fieldOwner,
      result || terms.from(Op.call, expected),
    );
    facts.set(declaration, Declared.value, readBody(walk, node, node.body));
    walk.frame = frame;
    walk.isPassing = isPassing;
  }
  scopes.close();
  facts.current = current;
}

/** An arrow function has the `this` of what is around it. */
function frameOf(
  { frame, facts }: Walk,
  node: Signature,
  self: Term,
  fieldOwner: FieldOwner | undefined,
  result: Term,
): Frame {
  const isArrow = node.type === 'ArrowFunctionExpression';
  return {
    self: isArrow ? frame.self : self,
    fieldOwner: isArrow ? frame.fieldOwner : fieldOwner,
    enclosingType: frame.enclosingType,
    expected: node.async ? facts.terms.from(Op.awaited, result) : result,
    returned: [],
    yielded: [],
    isTopLevel: false,
  };
}

export function declareTypeParameters(
  walk: Walk,
  owner: DeclarationIndex,
  list: TSTypeParameterDeclaration | null | undefined,
): void {
  if (!list) return;
  const { facts } = walk;
  const generics = list.params.map((node) => {
    const parameter = facts.declare(node.name.name, Kind.typeParameter, Space.type, owner);
    facts.bind(parameter);
    facts.set(parameter, Declared.type, walk.type(node.constraint));
    facts.set(parameter, Declared.value, walk.type(node.default));
    return facts.termFor(parameter);
  });
  facts.addGenerics(owner, generics);
}

function readBody(walk: Walk, node: Signature, body: Node): Term {
  const { terms } = walk.facts;
  const { returned, yielded, expected } = walk.frame;
  if (body.type === 'BlockStatement') walk.statements(body.body);
  else returned.push(walk.expression(body as Expression, expected));
  if (node.generator) return terms.builtin('Generator', [terms.either(yielded)]);
  const value = terms.either(returned);
  return node.async ? terms.builtin('Promise', [value]) : value;
}

function resultType(
  walk: Walk,
  declaration: DeclarationIndex,
  { returnType, params }: Signature,
): Term {
  const type = returnType?.typeAnnotation;
  if (type?.type !== 'TSTypePredicate') return walk.type(type);
  const proven = walk.type(type.typeAnnotation?.typeAnnotation);
  const { parameterName } = type;
  if (parameterName.type !== 'Identifier' || !isName(params[0], parameterName.name)) return 0;
  walk.facts.flag(declaration, Flag.guard);
  return proven;
}
