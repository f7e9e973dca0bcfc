import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Notice,
  Protocol,
  Space,
  Use,
} from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { describe, inBlock } from '../../tree-sitter/walk.ts';
import { CALL_NAME } from '../names.ts';
import { readSignature, readTypeParameters } from './functions.ts';
import { declareNamed, describeSpec, memberFlags } from './symbols.ts';
import { readType } from './types.ts';
import type { Walk } from './walk.ts';

const KINDS: Readonly<Record<string, Kind>> = {
  struct_type: Kind.class,
  interface_type: Kind.interface,
};

/** One `A struct{…}`, `A B` or `A = B` of a `type` declaration. */
export function readTypeSpec(walk: Walk, spec: SyntaxNode, outer: SyntaxNode): void {
  const { tree, facts } = walk;
  const name = tree.field(spec, 'name');
  const written = tree.field(spec, 'type');
  const isAlias = tree.type(spec) === 'type_alias';
  const kind = (!isAlias && KINDS[tree.type(written)]) || Kind.type;
  const type = declareNamed(walk, name, kind, Space.all);
  if (walk.role === 'prelude') facts.flag(type, Flag.sealed);
  describeSpec(
    walk,
    type,
    spec,
    outer,
    name,
    kind === Kind.type ? undefined : bodyAt(walk, written),
  );
  facts.within(type, () =>
    inBlock(walk, () => {
      readTypeParameters(walk, spec);
      if (isAlias) facts.set(type, Declared.type, walk.type(written));
      else if (kind === Kind.type) readUnderlying(walk, type, written);
      else readMembers(walk, written, true);
    }),
  );
  if (kind === Kind.interface) publishInterface(walk, type, written);
}

/** The fields of a struct, or the methods of an interface, with what either embeds. */
export function readMembers(walk: Walk, node: SyntaxNode, areSymbols: boolean): void {
  const { tree, facts } = walk;
  const list = tree.type(node) === 'struct_type' ? tree.first(node) : node;
  for (let member = tree.first(list); member; member = tree.next(member)) {
    if (tree.type(member) === 'field_declaration') readField(walk, member, areSymbols);
    else if (tree.type(member) === 'method_elem') {
      const method = declareMember(walk, member, tree.first(member), Kind.method, areSymbols);
      facts.within(method, () => inBlock(walk, () => readSignature(walk, member)));
    } else if (isEmbedded(tree, member))
      facts.addBases(facts.current, [readType(walk, tree.first(member), Use.extend)]);
    else walk.type(member);
  }
}

function bodyAt({ tree, text }: Walk, type: SyntaxNode): number {
  return text.indexOf('{', tree.start(type));
}

/** A type of its own has the fields and the items of the one that it is made from. */
function readUnderlying(walk: Walk, type: DeclarationIndex, written: SyntaxNode): void {
  const { tree, facts } = walk;
  facts.flag(type, Flag.extended);
  const name = tree.type(written) === 'function_type' ? CALL_NAME : Protocol.deref;
  facts.define(name, Kind.field, Space.value | Flag.member, walk.type(written));
}

function readField(walk: Walk, node: SyntaxNode, isSymbol: boolean): void {
  const { tree, facts } = walk;
  const written = tree.field(node, 'type');
  const names = tree.allIn(node, 'name');
  const fields = names.map((name) => declareMember(walk, node, name, Kind.field, isSymbol));
  const [first] = fields;
  if (first === undefined) {
    const type = readType(walk, written, isSymbol ? Use.extend : Use.read);
    facts.addBases(facts.current, [type]);
    facts.define(lastName(tree, written), Kind.field, Space.value | Flag.member, type);
    return;
  }
  const type = facts.within(first, () => walk.type(written));
  for (const field of fields) facts.set(field, Declared.type, type);
}

function declareMember(
  walk: Walk,
  node: SyntaxNode,
  name: SyntaxNode,
  kind: Kind,
  isSymbol: boolean,
): DeclarationIndex {
  const { tree, facts, text } = walk;
  const member = facts.declare(tree.text(name), kind, memberFlags(tree.text(name)));
  if (isSymbol && tree.text(name) !== '_') {
    const doc = lineCommentAbove(text, tree.start(node), '//');
    describe(walk, member, { node, name, body: tree.field(node, 'tag'), doc });
  }
  return member;
}

/** An interface with a union in it is only for constraints, and no value has it. */
function publishInterface({ tree, facts }: Walk, type: DeclarationIndex, node: SyntaxNode): void {
  const members = tree.children(node);
  const method = tree.childOfType(node, 'method_elem');
  const isPlain = members.every(
    (each) => tree.type(each) === 'method_elem' || isEmbedded(tree, each),
  );
  if (!isPlain || facts.current !== MODULE) return;
  const names = method
    ? [Notice.method(tree.text(tree.first(method)))]
    : members.map((each) => Notice.base(lastName(tree, tree.first(each))));
  for (const name of names) facts.publish(name, facts.termFor(type));
}

function isEmbedded(tree: SyntaxTree, element: SyntaxNode): boolean {
  const only = tree.first(element);
  return (
    tree.type(element) === 'type_elem' && !tree.next(only) && tree.type(only) !== 'negated_type'
  );
}

/** The name of a type, without its package, its pointer and its arguments. */
export function lastName(tree: SyntaxTree, type: SyntaxNode): string {
  if (!tree.first(type)) return tree.text(type);
  return lastName(tree, tree.field(type, 'name') || tree.first(type));
}
