import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import {
  accessOf,
  declareSymbol,
  describeItem,
  eachItem,
  type Item,
  visibilityOf,
} from './symbols.ts';
import { readGenerics, signatureOf, tupleOf } from './types.ts';
import { nameIn, TYPE, type Walk } from './walk.ts';

/** The member that has what a pattern of this name takes apart: a tuple, or an object with fields. */
export const payloadOf = (name: string): string => `@${name}`;

/** A struct, a union or an enum. */
export function readData(walk: Walk, item: Item): void {
  const { tree, facts, owner } = walk;
  const body = tree.field(item.node, 'body');
  const isEnum = tree.type(item.node) === 'enum_item';
  const hasNames = isEnum || tree.type(body) === 'field_declaration_list';
  const spaces = hasNames ? TYPE : TYPE | Space.value;
  const type = declareSymbol(
    walk,
    item,
    isEnum ? Kind.enum : Kind.class,
    spaces,
    hasNames ? body : 0,
  );
  facts.within(type, () =>
    inBlock(walk, () => {
      readGenerics(walk, item.node);
      const generics = facts.terms.itemsOf(facts.get(type, Declared.generics));
      const self = facts.terms.instance(
        facts.termFor(type),
        generics.map((each) => facts.terms.instance(each, [])),
      );
      walk.owner = { declaration: -1, self, isPublic: false };
      if (isEnum) eachItem(walk, body, (variant) => readVariant(walk, variant, self));
      else if (hasNames) readFields(walk, body, false);
      else readPositions(walk, type, body);
      walk.owner = owner;
    }),
  );
}

function readFields(walk: Walk, list: SyntaxNode, isPublic: boolean): void {
  const { tree, facts } = walk;
  eachItem(walk, list, (item) => {
    const name = tree.field(item.node, 'name');
    if (!name) return;
    const access = isPublic ? 0 : accessOf(visibilityOf(walk, item.node));
    const field = facts.declare(
      nameIn(walk, name),
      Kind.field,
      Space.namespace | Flag.member | access,
    );
    describeItem(walk, field, item, 0);
    facts.set(
      field,
      Declared.type,
      facts.within(field, () => walk.type(tree.field(item.node, 'type'))),
    );
  });
}

function readPositions(walk: Walk, struct: DeclarationIndex, list: SyntaxNode): void {
  const { tree, facts } = walk;
  const types = tree.allIn(list, 'type').map((each) => walk.type(each));
  for (const [at, type] of types.entries()) addHidden(walk, `@${at}`, type);
  addHidden(walk, payloadOf(facts.nameOf(struct)), tupleOf(walk, types));
}

/** One with fields by position is a function that gives the enum. */
function readVariant(walk: Walk, item: Item, self: Term): void {
  const { tree, facts } = walk;
  const name = nameIn(walk, tree.field(item.node, 'name'));
  const body = tree.field(item.node, 'body');
  const hasNames = tree.type(body) === 'field_declaration_list';
  const variant = facts.declare(name, Kind.constant, Space.static | TYPE | Flag.member);
  describeItem(walk, variant, item, hasNames ? body : 0);
  const payload = facts.within(variant, () => {
    walk.expression(tree.field(item.node, 'value'));
    if (!body || hasNames) {
      facts.set(variant, Declared.type, self);
      const fields = facts.declare('', Kind.object, Space.value);
      facts.within(fields, () => readFields(walk, body, true));
      return body && facts.termFor(fields);
    }
    const types = tree.allIn(body, 'type').map((each) => walk.type(each));
    facts.set(
      variant,
      Declared.type,
      signatureOf(walk, () => [types, self]),
    );
    return tupleOf(walk, types);
  });
  if (payload) addHidden(walk, payloadOf(name), payload);
}

function addHidden({ facts }: Walk, name: string, type: Term): void {
  facts.define(name, Kind.field, Space.value | Space.namespace | Flag.member, type);
}
