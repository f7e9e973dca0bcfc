import { Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readPath, typeArguments } from './paths.ts';
import { fieldsOf } from './patterns.ts';
import { nameIn, type Walk } from './walk.ts';

export function readCall(walk: Walk, node: SyntaxNode, expected: Term): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const head = tree.first(node);
  const isGeneric = tree.type(head) === 'generic_function';
  const callee = readCallee(walk, isGeneric ? tree.first(head) : head, expected);
  const call = terms.from(
    Op.call,
    isGeneric ? terms.from(Op.apply, callee, terms.list(typeArguments(walk, head))) : callee,
  );
  const values: Term[] = [];
  for (let each = tree.first(tree.next(head)); each; each = tree.next(each)) {
    const isOpen = tree.type(each) === 'closure_expression' || isDefault(walk, tree.first(each));
    values.push(walk.expression(each, isOpen ? terms.from(Op.argument, call, values.length) : 0));
  }
  if (terms.opOf(callee) === Op.chosen) terms.setArguments(callee, values);
  terms.setArguments(call, values);
  return call;
}

/** `A { b: c, d, ..e }`, of a struct or a variant. */
export function readStruct(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const path = tree.first(node);
  const named = readPath(walk, path, Space.type, Use.read);
  const made = facts.firstKnown(
    facts.terms.instance(named, []),
    facts.terms.instance(facts.terms.receiverOf(named) ?? 0, []),
  );
  const fields = tree.type(path) === 'type_identifier' ? made : fieldsOf(walk, path, named, 0);
  for (const each of tree.children(tree.field(node, 'body'))) {
    const last = tree.children(each).at(-1) ?? 0;
    if (tree.type(each) === 'base_field_initializer') {
      walk.expression(last, made);
      continue;
    }
    const name = tree.field(each, 'field') || last;
    const field = facts.terms.field(fields, nameIn(walk, name));
    facts.site(Use.mayRead, field, nameIn(walk, name), tree.start(name), Space.namespace);
    walk.expression(last, field);
  }
  return made;
}

function readCallee(walk: Walk, node: SyntaxNode, expected: Term): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const type = tree.type(node);
  if (type === 'identifier') return readPath(walk, node, Space.value, Use.call);
  const name = tree.field(node, type === 'field_expression' ? 'field' : 'name');
  if (!name || tree.type(name) === 'integer_literal') return walk.expression(node);
  const text = nameIn(walk, name);
  if (type === 'field_expression')
    return facts.useMember(Use.call, walk.expression(tree.first(node)), text, tree.start(name));
  const named =
    expected && isDefault(walk, node)
      ? terms.path(terms.add(Op.typeOf, expected), text)
      : readPath(walk, node, Space.value);
  // A type may have one function from each of several traits, as with `from`.
  const chosen = terms.from(Op.chosen, named);
  facts.site(Use.call, chosen, text, tree.start(name), Space.value);
  return chosen;
}

/** Which type's it is, only the context tells. */
function isDefault({ tree }: Walk, node: SyntaxNode): boolean {
  return tree.type(node) === 'scoped_identifier' && tree.text(node) === 'Default::default';
}
