import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Op,
  type ScopeRules,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import { blockCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { readComponents, readEnumConstant, readFields } from './fields.ts';
import { markFunctional, readMethod } from './methods.ts';
import {
  accessOf,
  describeWith,
  type Modifiers,
  modifiersOf,
  readAnnotations,
} from './modifiers.ts';
import { routePrefixOf } from './routes.ts';
import { readType, readTypeParameters } from './types.ts';
import { type Enclosing, METHOD, VARIABLE, type Walk } from './walk.ts';

export const CLASS_KINDS: Readonly<Record<string, Kind>> = {
  class_declaration: Kind.class,
  record_declaration: Kind.class,
  interface_declaration: Kind.interface,
  annotation_type_declaration: Kind.interface,
  enum_declaration: Kind.enum,
};

export function readClass(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const name = tree.field(node, 'name');
  const body = tree.field(node, 'body');
  const modifiers = modifiersOf(walk, node);
  const kind = CLASS_KINDS[tree.type(node)] as Kind;
  const declaration = facts.declare(tree.text(name), kind, Space.all | flagsOf(walk, modifiers));
  facts.scopes.bindThroughout(
    facts.terms.intern(tree.text(name)),
    facts.termFor(declaration),
    Space.type | VARIABLE,
  );
  describeWith(walk, declaration, node, name, body, modifiers);
  if (facts.current === MODULE) facts.doc ||= blockCommentAbove(walk.text, tree.start(node));
  facts.within(declaration, () =>
    inBlock(walk, () => {
      readAnnotations(walk, modifiers);
      readTypeParameters(walk, node);
      facts.addBases(declaration, readBases(walk, node, declaration));
      readBody(walk, declaration, body, modifiers, tree.field(node, 'parameters'));
    }),
  );
}

export function readAnonymous(walk: Walk, body: SyntaxNode, base: Term): Term {
  const { facts } = walk;
  const declaration = facts.declare('', Kind.class, Space.all);
  facts.addBases(declaration, [base]);
  facts.within(declaration, () => readBody(walk, declaration, body, modifiersOf(walk, 0), 0));
  return facts.terms.instance(facts.termFor(declaration), []);
}

function flagsOf({ facts, enclosing, isPrelude }: Walk, modifiers: Modifiers): number {
  const { words } = modifiers;
  if (isPrelude)
    return (
      Flag.member |
      (words.includes('final') ? Flag.sealed : 0) |
      (words.includes('strictfp') ? Flag.primitive : 0)
    );
  if (facts.current !== (enclosing?.declaration ?? MODULE)) return 0;
  const isInInterface = facts.get(facts.current, Declared.kind) === Kind.interface;
  const isVisible =
    accessOf(modifiers, isInInterface) === 0 &&
    (!enclosing || facts.has(facts.current, Flag.exported));
  return Flag.member | (isVisible ? Flag.exported : 0);
}

/** The superclass comes first. */
function readBases(walk: Walk, node: SyntaxNode, declaration: DeclarationIndex): Term[] {
  const { tree, facts } = walk;
  const { terms } = facts;
  const listed = (clause: SyntaxNode, use: Use): Term[] =>
    tree.children(tree.first(clause)).map((each) => readType(walk, each, use));
  listed(tree.field(node, 'permits'), Use.read);
  const superclass =
    tree.type(node) === 'enum_declaration'
      ? terms.builtin('Enum', [terms.instance(facts.termFor(declaration), [])])
      : readType(walk, tree.first(tree.field(node, 'superclass')), Use.extend);
  return [
    ...(superclass ? [superclass] : []),
    ...listed(tree.childOfType(node, 'extends_interfaces'), Use.extend),
    ...listed(tree.field(node, 'interfaces'), Use.implement),
  ];
}

function readBody(
  walk: Walk,
  declaration: DeclarationIndex,
  body: SyntaxNode,
  modifiers: Modifiers,
  components: SyntaxNode,
): void {
  const { facts, tree, enclosing: outer, result } = walk;
  const self = facts.terms.add(Op.self, declaration);
  const routePrefix = routePrefixOf(walk, modifiers);
  const enclosing: Enclosing = {
    declaration,
    self,
    methods: new Set(),
    implied: [],
    routePrefix,
    outer,
  };
  walk.enclosing = enclosing;
  walk.result = { expected: 0, returned: [] };
  const abstract: DeclarationIndex[] = [];
  const readMember = (member: SyntaxNode): void => {
    const type = tree.type(member);
    if (type === 'field_declaration' || type === 'constant_declaration')
      readFields(walk, member, modifiers);
    else if (type === 'enum_constant') readEnumConstant(walk, member);
    else if (type === 'enum_body_declarations') tree.children(member).forEach(readMember);
    else if (
      !/^(?:method|annotation_type_element)_declaration$|constructor_declaration$/.test(type)
    )
      walk.statement(member);
    else {
      const method = readMethod(walk, member);
      if (!tree.field(member, 'body')) abstract.push(method);
    }
  };
  facts.scopes.open(scopeOf(walk, enclosing));
  readComponents(walk, components);
  tree.children(body).forEach(readMember);
  for (const declare of enclosing.implied) declare();
  markFunctional(walk, abstract);
  facts.scopes.close();
  walk.enclosing = outer;
  walk.result = result;
}

/** A name in a class may be one that it inherits. Its methods go by that way too, for their overloads. */
function scopeOf({ facts }: Walk, { declaration, self, methods }: Enclosing): ScopeRules {
  const { terms } = facts;
  return {
    unbound(name, space, outside) {
      const text = terms.names[name] as string;
      if (space === METHOD && (methods.has(text) || OF_EVERY_OBJECT.has(text)))
        return terms.add(Op.member, self, name);
      if (!facts.hasBases(declaration)) return undefined;
      return terms.fallback(
        terms.add(space === METHOD ? Op.member : Op.field, self, name),
        outside(),
      );
    },
  };
}

const OF_EVERY_OBJECT = new Set([
  'equals',
  'getClass',
  'hashCode',
  'notify',
  'notifyAll',
  'toString',
  'wait',
]);
