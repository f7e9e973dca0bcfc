import { Kind, Protocol, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal } from '../../tree-sitter/walk.ts';
import { payloadOf } from './data.ts';
import { lastName, readPath } from './paths.ts';
import { hasCapital, nameIn, type Walk } from './walk.ts';

/** Binds a pattern's names to the parts of a value. */
export function readPattern(walk: Walk, node: SyntaxNode, value: Term): void {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case 'identifier':
    case 'shorthand_field_identifier':
      if (hasCapital(tree.text(node))) readPath(walk, node, Space.value, Use.read);
      else bindLocal(walk, facts.define(nameIn(walk, node), Kind.variable, Space.value, value));
      break;
    case 'scoped_identifier':
      readPath(walk, node, Space.value, Use.read);
      break;
    case 'tuple_pattern':
      readPositions(walk, partsOf(walk, node), value);
      break;
    case 'tuple_struct_pattern':
      readPositions(
        walk,
        partsOf(walk, node).slice(1),
        readPayload(walk, tree.first(node), value, Space.value),
      );
      break;
    case 'struct_pattern':
      readFields(walk, node, readPayload(walk, tree.first(node), value, Space.type));
      break;
    case 'slice_pattern':
      for (const part of tree.children(node))
        readPattern(
          walk,
          part,
          tree.text(part).endsWith('..') ? value : terms.member(value, Protocol.item),
        );
      break;
    default:
      for (let part = tree.first(node); part; part = tree.next(part))
        readPattern(walk, part, value);
  }
}

/** The parts of a list of patterns. The tree has no node for `_`, which is 0 here. */
export function partsOf({ tree, text }: Walk, list: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  let from = tree.start(list);
  for (const part of tree.children(list)) {
    const gap = text.slice(from, tree.start(part));
    if (gap.includes('_')) parts.push(...(gap.match(/\b_\s*,/g) ?? []).map(() => 0));
    parts.push(part);
    from = tree.end(part);
  }
  return parts;
}

/** What has the fields that a variant or a struct is written with. */
export function fieldsOf(walk: Walk, path: SyntaxNode, named: Term, value: Term): Term {
  const { terms } = walk.facts;
  const name = payloadOf(lastName(walk, path));
  const struct = terms.instance(named, []);
  const owner = terms.instance(terms.receiverOf(named) ?? 0, []);
  const options = [
    terms.member(value, name),
    terms.member(owner, name),
    terms.member(struct, name),
    struct,
  ];
  return walk.facts.firstKnown(...options);
}

function readPayload(walk: Walk, path: SyntaxNode, value: Term, space: number): Term {
  const name = lastName(walk, path);
  if (name === 'Some' || name === 'Ok' || name === 'Err')
    return walk.facts.terms.member(value, payloadOf(name));
  return fieldsOf(walk, path, readPath(walk, path, space, Use.read), value);
}

/** After `..`, the positions are not known. */
function readPositions(walk: Walk, parts: readonly SyntaxNode[], whole: Term): void {
  let known = whole;
  for (const [at, part] of parts.entries()) {
    if (walk.tree.type(part) === 'remaining_field_pattern') known = 0;
    else if (part) readPattern(walk, part, walk.facts.terms.member(known, String(at)));
  }
}

function readFields(walk: Walk, node: SyntaxNode, whole: Term): void {
  const { tree, facts } = walk;
  for (const each of tree.children(node)) {
    const name = tree.type(each) === 'field_pattern' ? tree.field(each, 'name') : 0;
    if (!name) continue;
    const field = facts.terms.field(whole, nameIn(walk, name));
    facts.site(Use.mayRead, field, nameIn(walk, name), tree.start(name), Space.namespace);
    readPattern(walk, tree.field(each, 'pattern') || name, field);
  }
}
