import {
  Declared,
  Flag,
  ImportFlag,
  Kind,
  Op,
  Protocol,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type {
  Node,
  TSConditionalType,
  TSImportType,
  TSIndexedAccessType,
  TSMappedType,
  TSType,
  TSTypeQuery,
  TSTypeReference,
} from 'oxc-parser';
import { anonymousFunction } from './functions.ts';
import { itemOf } from './patterns.ts';
import { applied, exactly, qualifiedTerm, typeArgumentsOf } from './references.ts';
import { readSignatures } from './signatures.ts';
import { isName } from './syntax.ts';
import { BLOCK, inDeclaration, type Walk } from './walk.ts';

/** Types of the standard library that do something to their argument that no declaration can say. */
const OPERATORS = new Map<string, Op>([
  ['ReturnType', Op.call],
  ['InstanceType', Op.construct],
  ['Awaited', Op.awaited],
]);

/** Notes the sites in a type, and returns the term for an instance of it. */
export function readType(walk: Walk, node: TSType): Term {
  const { terms } = walk.facts;
  switch (node.type) {
    case 'TSTypeReference':
      return readReference(walk, node);
    case 'TSStringKeyword':
      return terms.builtin('String');
    case 'TSNumberKeyword':
      return terms.builtin('Number');
    case 'TSBooleanKeyword':
      return terms.builtin('Boolean');
    case 'TSUnionType':
      return terms.either(node.types.map((type) => walk.type(type)));
    case 'TSLiteralType':
      return isInSignature(walk) ? exactly(walk, node.literal) : walk.expression(node.literal);
    case 'TSFunctionType':
      return anonymousFunction(walk, node, 0);
    case 'TSArrayType':
      return terms.builtin('Array', [walk.type(node.elementType)]);
    case 'TSTypeLiteral': {
      const object = walk.facts.declare('', Kind.object, Space.value);
      const isNamed = namesItsMembers(walk);
      inDeclaration(walk, object, () => readSignatures(walk, node.members, isNamed));
      return walk.facts.termFor(object);
    }
    case 'TSIntersectionType':
      return readIntersection(walk, node.types);
    default:
      return readRarer(walk, node);
  }
}

function readRarer(walk: Walk, node: TSType): Term {
  const { terms } = walk.facts;
  switch (node.type) {
    case 'TSIndexedAccessType':
      return readIndexed(walk, node);
    case 'TSTypeQuery':
      return readTypeOf(walk, node);
    case 'TSTypeOperator': {
      const operand = walk.type(node.typeAnnotation);
      return node.operator === 'readonly' ? operand : 0;
    }
    case 'TSTupleType':
      return terms.tuple(
        node.elementTypes.map((element) => tupleItem(walk, element)),
        'Array',
      );
    case 'TSThisType':
      return walk.frame.enclosingType === undefined
        ? 0
        : terms.add(Op.self, walk.frame.enclosingType);
    case 'TSConditionalType':
      return readConditional(walk, node);
    case 'TSInferType':
      declareUnknown(walk, node.typeParameter.name.name);
      return walk.type(node.typeParameter.constraint);
    case 'TSMappedType':
      return readMapped(walk, node);
    case 'TSConstructorType':
      return terms.from(Op.typeOf, terms.from(Op.call, anonymousFunction(walk, node, 0)));
    case 'TSImportType':
      return terms.instance(
        readImportType(walk, node, Space.type),
        typeArgumentsOf(walk, node.typeArguments),
      );
    case 'TSTemplateLiteralType':
      for (const type of node.types) walk.type(type);
      return terms.builtin('String');
    case 'TSTypePredicate':
      walk.type(node.typeAnnotation?.typeAnnotation);
      return 0;
    default:
      return 0;
  }
}

function readReference(walk: Walk, { typeName, typeArguments }: TSTypeReference): Term {
  const { terms } = walk.facts;
  const name = typeName.type === 'Identifier' ? typeName.name : '';
  if (name === 'const') return 0;
  const operator = typeArguments ? OPERATORS.get(name) : undefined;
  if (operator !== undefined)
    return terms.from(operator, typeArgumentsOf(walk, typeArguments)[0] ?? 0);
  return terms.instance(
    qualifiedTerm(walk, typeName, Use.read, Space.type),
    typeArgumentsOf(walk, typeArguments),
  );
}

/** The members of `type A = { … }` are symbols. Those of a type that is written in passing are not. */
function namesItsMembers({ facts }: Walk): boolean {
  return facts.get(facts.current, Declared.kind) === Kind.type;
}

function isInSignature({ facts }: Walk): boolean {
  const kind = facts.get(facts.current, Declared.kind);
  return kind === Kind.function || kind === Kind.method;
}

/** In `Omit<A, 'run'> & B`, the point is that `B` has its own. */
function readIntersection(walk: Walk, types: readonly TSType[]): Term {
  const omits = (type: TSType): boolean =>
    type.type === 'TSTypeReference' && isName(type.typeName, 'Omit');
  const parts = types.map((type) => ({ term: walk.type(type), isLast: omits(type) }));
  return walk.facts.terms.both(
    parts.sort((a, b) => Number(a.isLast) - Number(b.isLast)).map(({ term }) => term),
  );
}

function readIndexed(walk: Walk, { objectType, indexType }: TSIndexedAccessType): Term {
  const object = walk.type(objectType);
  const literal = indexType.type === 'TSLiteralType' ? indexType.literal : undefined;
  if (literal?.type === 'Literal')
    return walk.facts.terms.like(
      walk.facts.useMember(Use.mayRead, object, String(literal.value), literal.start + 1),
    );
  walk.type(indexType);
  return itemOf(walk, object);
}

/** What has the type of a name is not what that name stands for, so the term is no bare name. */
function readTypeOf(walk: Walk, { exprName, typeArguments }: TSTypeQuery): Term {
  const named =
    exprName.type === 'TSImportType'
      ? readImportType(walk, exprName, Space.value)
      : qualifiedTerm(walk, exprName, Use.read, Space.value);
  return walk.facts.terms.like(applied(walk, named, typeArguments));
}

function readImportType(walk: Walk, { source, qualifier }: TSImportType, space: number): Term {
  const module = walk.facts.import(source.value, ImportFlag.typeOnly, source.start + 1);
  return qualifier ? qualifiedTerm(walk, qualifier, Use.read, space, module) : module;
}

function tupleItem(walk: Walk, element: Node): Term {
  if (element.type === 'TSNamedTupleMember') return tupleItem(walk, element.elementType);
  if (element.type === 'TSRestType') return itemOf(walk, tupleItem(walk, element.typeAnnotation));
  return walk.type(
    element.type === 'TSOptionalType' ? element.typeAnnotation : (element as TSType),
  );
}

function readConditional(walk: Walk, node: TSConditionalType): Term {
  walk.type(node.checkType);
  walk.facts.scopes.open(BLOCK);
  walk.type(node.extendsType);
  const whenTrue = walk.type(node.trueType);
  walk.facts.scopes.close();
  return walk.facts.terms.either([whenTrue, walk.type(node.falseType)]);
}

/** `{ [K in keyof T]: T[K] }` has the members of `T`. Any other mapped type is a dictionary. */
function readMapped(walk: Walk, { key, constraint, nameType, typeAnnotation }: TSMappedType): Term {
  const { facts } = walk;
  walk.type(constraint);
  facts.scopes.open(BLOCK);
  declareUnknown(walk, key.name);
  walk.type(nameType);
  const isCopy = typeAnnotation?.type === 'TSIndexedAccessType';
  const value = walk.type(isCopy ? typeAnnotation.objectType : typeAnnotation);
  if (isCopy) walk.type(typeAnnotation.indexType);
  facts.scopes.close();
  if (isCopy || value === 0) return value;
  const object = facts.declare('', Kind.object, Space.value);
  facts.set(
    facts.declare(Protocol.index, Kind.field, Space.value | Flag.member, object),
    Declared.type,
    value,
  );
  return facts.termFor(object);
}

/** A name that hides any other of the same spelling, and of which nothing is known. */
function declareUnknown({ facts }: Walk, name: string): void {
  facts.bind(facts.declare(name, Kind.type, Space.type));
}
