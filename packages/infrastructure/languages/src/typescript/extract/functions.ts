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
import type {
  ArrowFunctionExpression,
  Decorator,
  Expression,
  Function as FunctionNode,
  Node,
  ParamPattern,
  TSTypeAnnotation,
  TSTypeParameterDeclaration,
} from 'oxc-parser';
import { describe } from './describe.ts';
import { type DocTypes, docTypesAbove } from './jsdoc.ts';
import { bindLocals, itemOf } from './patterns.ts';
import { nameTerm } from './references.ts';
import { isName } from './syntax.ts';
import { type FieldOwner, FUNCTION, type Naming, type Walk } from './walk.ts';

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
  readonly onParameter?: (node: ParamPattern, parameter: DeclarationIndex) => void;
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
  const declaredSelf = readParameters(walk, node.params, expected, setting);
  const result = resultType(walk, declaration, node) || (setting.docs?.returns() ?? 0);
  facts.set(declaration, Declared.type, result);

  if (node.body) {
    const isArrow = node.type === 'ArrowFunctionExpression';
    const returnType = result || terms.from(Op.call, expected);
    walk.isPassing = false;
    walk.frame = {
      self: isArrow ? frame.self : declaredSelf || (setting.self ?? 0),
      fieldOwner: isArrow ? frame.fieldOwner : setting.fieldOwner,
      enclosingType: frame.enclosingType,
      expected: node.async ? terms.from(Op.awaited, returnType) : returnType,
      returned: [],
      yielded: [],
      isTopLevel: false,
    };
    facts.set(declaration, Declared.value, readBody(walk, node, node.body));
    walk.frame = frame;
    walk.isPassing = isPassing;
  }
  scopes.close();
  facts.current = current;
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
  facts.append(owner, Declared.generics, generics);
}

/** Applying a decorator is a call of it. One that is itself a call is that call. */
export function readDecorators(walk: Walk, decorators: readonly Decorator[] | undefined): void {
  if (!decorators) return;
  for (const { expression } of decorators) {
    if (expression.type === 'CallExpression') walk.expression(expression);
    else nameTerm(walk, expression, Use.call);
  }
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

/** Returns the type that is declared for `this`. */
function readParameters(
  walk: Walk,
  nodes: readonly ParamPattern[],
  expected: Term,
  setting: Setting,
): Term {
  let self = 0;
  let position = 0;
  for (const node of nodes) {
    if (isName(node, 'this')) self = annotationOf(walk, node);
    else {
      const parameter = readParameter(
        walk,
        node,
        walk.facts.terms.from(Op.parameter, expected, position++),
        setting.docs,
      );
      setting.onParameter?.(node, parameter);
    }
  }
  return self;
}

function readParameter(
  walk: Walk,
  node: ParamPattern,
  given: Term,
  docs: DocTypes | undefined,
): DeclarationIndex {
  const { facts } = walk;
  readDecorators(walk, node.decorators);
  const formal = node.type === 'TSParameterProperty' ? node.parameter : node;
  const isRest = formal.type === 'RestElement';
  const hasDefault = formal.type === 'AssignmentPattern';
  const pattern = isRest ? formal.argument : hasDefault ? formal.left : formal;
  const name = pattern.type === 'Identifier' ? pattern.name : '';
  const isOptional = hasDefault || pattern.optional;
  const flags = Space.value | (isRest ? Flag.rest : 0) | (isOptional ? Flag.optional : 0);
  const parameter = facts.declare(name, Kind.parameter, flags);
  const type = annotationOf(walk, isRest ? formal : pattern) || (docs?.parameter(name) ?? 0);
  const fallback = hasDefault ? walk.expression(formal.right, type) : 0;
  facts.set(parameter, Declared.type, isRest ? itemOf(walk, type) : type);
  facts.set(parameter, Declared.value, isRest ? type : given || fallback);
  if (name) facts.bind(parameter);
  else bindLocals(walk, pattern, facts.termFor(parameter));
  return parameter;
}

export function annotationOf(walk: Walk, node: Node): Term {
  const { typeAnnotation } = node as { typeAnnotation?: TSTypeAnnotation | null };
  return typeAnnotation ? walk.type(typeAnnotation.typeAnnotation) : 0;
}
