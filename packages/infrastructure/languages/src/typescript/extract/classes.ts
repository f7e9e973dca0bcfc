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
  AccessorProperty,
  Class,
  ClassElement,
  Expression,
  MethodDefinition,
  ParamPattern,
  PropertyDefinition,
} from 'oxc-parser';
import { JoinedSignatures } from '../../joined-signatures.ts';
import { handleWith } from '../../routes.ts';
import { describe } from './describe.ts';
import { declareTypeParameters, readFunction } from './functions.ts';
import { docTypesAbove } from './jsdoc.ts';
import {
  annotationOf,
  applied,
  nameTerm,
  qualifiedTerm,
  readDecorators,
  typeArgumentsOf,
} from './references.ts';
import { controllerPath, decoratedRoutes } from './routes.ts';
import { keyName, nameStart } from './syntax.ts';
import { BLOCK, type FieldOwner, FUNCTION, inDeclaration, type Naming, type Walk } from './walk.ts';

export function anonymousClass(walk: Walk, node: Class): Term {
  const { id } = node;
  const naming = {
    name: id?.name ?? '',
    nameAt: (id ?? node).start,
    outer: node,
    flags: 0,
    isSymbol: id !== null,
  };
  return walk.facts.termFor(namedClass(walk, node, naming));
}

export function namedClass(walk: Walk, node: Class, naming: Naming): DeclarationIndex {
  const { facts, frame, isPassing } = walk;
  const { name, nameAt, outer, flags, parent, isSymbol = true } = naming;
  const declaration = facts.declare(name, Kind.class, flags | Space.value | Space.type, parent);
  if (isSymbol) describe(walk, declaration, outer, nameAt, node.body.start);
  inDeclaration(walk, declaration, () => {
    readDecorators(walk, node.decorators);
    facts.scopes.open(BLOCK);
    if (node.id && node.type === 'ClassExpression') {
      facts.scopes.bindThroughout(
        facts.terms.intern(node.id.name),
        facts.termFor(declaration),
        Space.value | Space.type,
      );
    }
    walk.frame = { ...frame, enclosingType: declaration };
    walk.isPassing = false;
    declareTypeParameters(walk, declaration, node.typeParameters);
    facts.addBases(declaration, basesOf(walk, node));
    new ClassBody(walk, node, declaration).read();
    facts.scopes.close();
  });
  walk.frame = frame;
  walk.isPassing = isPassing;
  return declaration;
}

function basesOf(
  walk: Walk,
  { superClass, superTypeArguments, implements: promised = [] }: Class,
): Term[] {
  const { terms } = walk.facts;
  const base =
    superClass && applied(walk, nameTerm(walk, superClass, Use.extend), superTypeArguments);
  const interfaces = promised.map(({ expression, typeArguments }) =>
    terms.instance(
      qualifiedTerm(walk, expression, Use.implement, Space.type),
      typeArgumentsOf(walk, typeArguments),
    ),
  );
  return base === null ? interfaces : [terms.from(Op.construct, base), ...interfaces];
}

class ClassBody {
  readonly #walk: Walk;
  readonly #elements: readonly ClassElement[];
  readonly #owner: FieldOwner;
  readonly #instance: Term;
  readonly #routePrefix: string | undefined;
  readonly #overloads: JoinedSignatures;

  constructor(walk: Walk, node: Class, declaration: DeclarationIndex) {
    this.#walk = walk;
    this.#elements = node.body.body;
    this.#owner = { declaration, members: writtenMembers(node.body.body) };
    this.#instance = walk.facts.terms.add(Op.self, declaration);
    this.#routePrefix = controllerPath(node.decorators);
    this.#overloads = new JoinedSignatures(walk.facts);
  }

  read(): void {
    const walk = this.#walk;
    const { frame } = walk;
    for (const element of this.#elements) {
      if (element.type === 'TSIndexSignature') continue;
      const isStatic = element.type === 'StaticBlock' || element.static;
      const self = isStatic ? walk.facts.terms.add(Op.typeOf, this.#instance) : this.#instance;
      walk.frame = {
        ...frame,
        self,
        fieldOwner: isStatic ? undefined : this.#owner,
        isTopLevel: false,
      };
      if (element.type === 'StaticBlock') this.#readBlock(element.body);
      else this.#readMember(element, (isStatic ? Space.static : Space.value) | Flag.member);
    }
  }

  #readBlock(body: Parameters<Walk['statements']>[0]): void {
    this.#walk.facts.scopes.open(FUNCTION);
    this.#walk.statements(body);
    this.#walk.facts.scopes.close();
  }

  #readMember(node: MethodDefinition | PropertyDefinition | AccessorProperty, flags: number): void {
    const { key, computed } = node;
    const written = keyName(key, computed);
    if (written === undefined) this.#walk.expression(key as Expression);
    const name =
      written ?? `[${this.#walk.facts.title(this.#walk.text.slice(key.start, key.end))}]`;
    const isPrivate = node.accessibility === 'private' || key.type === 'PrivateIdentifier';
    const naming = {
      name,
      nameAt: nameStart(key),
      outer: node,
      flags: flags | (isPrivate ? Flag.private | Flag.sealed : 0),
      isMethod: true,
      self: this.#walk.frame.self,
    };
    const member = 'kind' in node ? this.#readMethod(node, naming) : this.#readField(node, naming);
    if (node.decorators.length === 0) return;
    inDeclaration(this.#walk, member, () => readDecorators(this.#walk, node.decorators));
    if (this.#routePrefix === undefined) return;
    for (const route of decoratedRoutes(this.#walk, node.decorators, this.#routePrefix)) {
      handleWith(this.#walk.facts, route, member, naming.nameAt);
    }
  }

  #readMethod(node: MethodDefinition, { name, nameAt, flags }: Naming): DeclarationIndex {
    const walk = this.#walk;
    const { value, kind } = node;
    const isAccessor = kind === 'get' || kind === 'set';
    const method = isAccessor
      ? walk.facts.declare(
          name,
          Kind.method,
          flags | Flag.continues | (kind === 'get' ? Flag.getter : 0),
        )
      : this.#overloads.declare(name, Kind.method, flags, value.body !== null);
    describe(walk, method, node, nameAt, value.body?.start ?? value.end);
    const { self, fieldOwner } = walk.frame;
    const onParameter = kind === 'constructor' ? this.#readParameterField : undefined;
    readFunction(walk, value, method, {
      self,
      fieldOwner,
      docs: docTypesAbove(walk, node),
      onParameter,
    });
    return method;
  }

  #readField(node: PropertyDefinition | AccessorProperty, naming: Naming): DeclarationIndex {
    const walk = this.#walk;
    const { facts } = walk;
    const method = node.value && !node.typeAnnotation ? walk.named(node.value, naming) : undefined;
    if (method !== undefined) return method;
    const field = facts.declare(naming.name, Kind.field, naming.flags | Flag.continues);
    describe(walk, field, node, naming.nameAt, (node.typeAnnotation ?? node.key).end);
    inDeclaration(walk, field, () => {
      const type = annotationOf(walk, node) || (docTypesAbove(walk, node)?.type() ?? 0);
      facts.set(field, Declared.type, type);
      facts.set(field, Declared.value, node.value ? walk.expression(node.value, type) : 0);
    });
    return field;
  }

  /** `constructor(private readonly cart: Cart)` also declares a field. */
  readonly #readParameterField = (node: ParamPattern, parameter: DeclarationIndex): void => {
    if (node.type !== 'TSParameterProperty') return;
    const { facts } = this.#walk;
    const name = facts.nameOf(parameter);
    const field = facts.declare(
      name,
      Kind.field,
      Space.value |
        Flag.member |
        Flag.continues |
        (node.accessibility === 'private' ? Flag.private : 0),
      this.#owner.declaration,
    );
    const pattern =
      node.parameter.type === 'AssignmentPattern' ? node.parameter.left : node.parameter;
    describe(this.#walk, field, node, pattern.start, pattern.end);
    facts.set(field, Declared.value, facts.termFor(parameter));
  };
}

function writtenMembers(elements: readonly ClassElement[]): Map<string, boolean> {
  const members = new Map<string, boolean>();
  for (const element of elements) {
    if (!('key' in element) || element.static) continue;
    const name = keyName(element.key, element.computed);
    const isEmpty =
      !element.value || (element.value.type === 'Literal' && element.value.value === null);
    if (name !== undefined)
      members.set(name, !isEmpty || ('typeAnnotation' in element && !!element.typeAnnotation));
  }
  return members;
}
