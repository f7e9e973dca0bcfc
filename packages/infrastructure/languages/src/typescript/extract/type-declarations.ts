import { type DeclarationIndex, Declared, Flag, Kind, Space, Use } from '@codegenie/graph/facts';
import type {
  Node,
  TSEnumDeclaration,
  TSGlobalDeclaration,
  TSInterfaceDeclaration,
  TSModuleDeclaration,
  TSTypeAliasDeclaration,
} from 'oxc-parser';
import { describe } from './describe.ts';
import { flagsFor } from './exports.ts';
import { declareTypeParameters } from './functions.ts';
import { qualifiedTerm, typeArgumentsOf } from './references.ts';
import { readSignatures } from './signatures.ts';
import { keyName, nameStart } from './syntax.ts';
import { FUNCTION, inDeclaration, inScope, type Walk } from './walk.ts';

type Named = Node & { readonly name: string };

export function readInterface(
  walk: Walk,
  node: TSInterfaceDeclaration,
  outer: Node,
): DeclarationIndex {
  const { facts, frame } = walk;
  const declaration =
    mergedWith(walk, node.id, Space.type, [Kind.interface, Kind.class]) ??
    declareSymbol(walk, node.id, Kind.interface, Space.type, outer, node.body.start);
  walk.frame = { ...frame, enclosingType: declaration };
  inGeneric(walk, declaration, () => {
    if (facts.get(declaration, Declared.generics) === 0)
      declareTypeParameters(walk, declaration, node.typeParameters);
    else rebindTypeParameters(walk, declaration);
    const bases = node.extends.map(({ expression, typeArguments }) =>
      facts.terms.instance(
        qualifiedTerm(walk, expression, Use.extend, Space.type),
        typeArgumentsOf(walk, typeArguments),
      ),
    );
    facts.addBases(declaration, bases);
    readSignatures(walk, node.body.body, true);
  });
  walk.frame = frame;
  return declaration;
}

export function readTypeAlias(walk: Walk, node: TSTypeAliasDeclaration, outer: Node): void {
  const { typeAnnotation } = node;
  const signatureEnd = typeAnnotation.type === 'TSTypeLiteral' ? typeAnnotation.start : node.end;
  const declaration = declareSymbol(walk, node.id, Kind.type, Space.type, outer, signatureEnd);
  inGeneric(walk, declaration, () => {
    declareTypeParameters(walk, declaration, node.typeParameters);
    walk.facts.set(declaration, Declared.type, walk.type(typeAnnotation));
  });
}

export function readEnum(walk: Walk, node: TSEnumDeclaration, outer: Node): void {
  const { facts } = walk;
  const spaces = Space.value | Space.type | Space.namespace;
  const declaration =
    mergedWith(walk, node.id, spaces, [Kind.enum]) ??
    declareSymbol(walk, node.id, Kind.enum, spaces, outer, node.id.end);
  inGeneric(walk, declaration, () => {
    for (const member of node.body.members) {
      const field = facts.declare(
        keyName(member.id, false) ?? '',
        Kind.field,
        Space.static | Space.type | Flag.member,
      );
      describe(walk, field, member, nameStart(member.id), member.id.end);
      facts.scopes.bindThroughout(
        facts.get(field, Declared.name),
        facts.termFor(field),
        Space.value,
      );
      if (member.initializer) walk.expression(member.initializer);
    }
  });
}

export function readNamespace(
  walk: Walk,
  node: TSModuleDeclaration | TSGlobalDeclaration,
  outer: Node,
): void {
  const { facts, exporter } = walk;
  const { current } = facts;
  const body = node.body?.body ?? [];
  const names = node.global ? [] : namesIn(node.id);
  const hasValues = body.some(isValue);
  const exportsAll = node.declare || exporter.exportsAll;
  let owner = names.length === 0 ? facts.declare('', Kind.namespace, 0) : current;
  for (const [depth, name] of names.entries()) {
    owner = openNamespace(walk, name, hasValues, outer);
    facts.current = owner;
    walk.exporter = { owner, isStatic: false, exportsAll: depth < names.length - 1 };
  }
  facts.current = owner;
  walk.exporter = {
    owner,
    isStatic: facts.get(owner, Declared.kind) !== Kind.namespace,
    exportsAll,
  };
  facts.scopes.open(FUNCTION);
  walk.statements(body);
  facts.scopes.close();
  walk.exporter = exporter;
  facts.current = current;
}

/** A namespace merges with an earlier one of its name, or lends its members to a class or function. */
function openNamespace(walk: Walk, name: Named, hasValues: boolean, outer: Node): DeclarationIndex {
  const { facts } = walk;
  const earlier = mergedWith(walk, name, Space.value | Space.namespace, [
    Kind.namespace,
    Kind.class,
    Kind.function,
    Kind.enum,
  ]);
  const spaces = Space.namespace | (hasValues ? Space.value : 0);
  if (earlier === undefined)
    return declareSymbol(walk, name, Kind.namespace, spaces, outer, name.end);
  facts.flag(earlier, spaces);
  facts.bind(earlier);
  return earlier;
}

function namesIn(id: Node): Named[] {
  if (id.type === 'TSQualifiedName') return [...namesIn(id.left), id.right];
  return id.type === 'Identifier' ? [id] : [];
}

function isValue(statement: Node): boolean {
  const node =
    statement.type === 'ExportNamedDeclaration' ? (statement.declaration ?? statement) : statement;
  if (node.type === 'TSModuleDeclaration') return node.body?.body.some(isValue) ?? false;
  return node.type !== 'TSInterfaceDeclaration' && node.type !== 'TSTypeAliasDeclaration';
}

function declareSymbol(
  walk: Walk,
  id: Named,
  kind: Kind,
  spaces: number,
  outer: Node,
  signatureEnd: number,
): DeclarationIndex {
  const declaration = walk.facts.declare(id.name, kind, flagsFor(walk, spaces, outer));
  describe(walk, declaration, outer, id.start, signatureEnd);
  walk.facts.bind(declaration);
  return declaration;
}

/** The earlier declaration of this scope that a new one adds to, if there is one. */
function mergedWith(
  { facts }: Walk,
  id: Named,
  spaces: number,
  kinds: readonly number[],
): DeclarationIndex | undefined {
  const term = facts.scopes.boundHere(facts.terms.intern(id.name), spaces);
  const earlier = facts.declarationOf(term);
  if (earlier === undefined || !kinds.includes(facts.get(earlier, Declared.kind))) return undefined;
  facts.site(Use.define, term, id.name, id.start);
  return earlier;
}

function rebindTypeParameters({ facts }: Walk, generic: DeclarationIndex): void {
  for (const term of facts.terms.itemsOf(facts.get(generic, Declared.generics))) {
    facts.bind(facts.declarationOf(term) as DeclarationIndex);
  }
}

function inGeneric(walk: Walk, declaration: DeclarationIndex, read: () => void): void {
  inDeclaration(walk, declaration, () => inScope(walk, read));
}
