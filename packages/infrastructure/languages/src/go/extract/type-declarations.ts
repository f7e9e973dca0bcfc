import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  MODULE,
  Notice,
  Protocol,
  Space,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { CALL_NAME } from '../names.ts';
import { isEmbedded, readMembers } from './members.ts';
import { readTypeParameters } from './signatures.ts';
import { declareNamed, describeSpec } from './symbols.ts';
import { lastName } from './type-names.ts';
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
