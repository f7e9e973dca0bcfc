import { ImportFlag, Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { exactly, itemOf, nameTerm } from './references.ts';
import { openDjangoRoute } from './routes.ts';
import { contentOf, isClassName, lastName } from './syntax.ts';
import type { Walk } from './walk.ts';

export function readCall(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const head = tree.first(node);
  const list = tree.next(head);
  const name = tree.type(head) === 'call' ? '' : lastName(tree, head);
  const callee = nameTerm(walk, head, Use.call);
  const call = facts.terms.from(Op.call, callee);
  if (name === 'cast' && tree.next(tree.first(list))) return readCast(walk, tree.first(list));

  const { current } = facts;
  facts.current = openDjangoRoute(walk, node, name) ?? current;
  const values =
    tree.type(list) === 'argument_list'
      ? readArguments(walk, list, isClassName(name) ? call : 0)
      : [walk.expression(list)];
  facts.current = current;
  facts.terms.setArguments(call, values);
  return knownResult(walk, name, list, values, tree.type(head) === 'identifier') ?? call;
}

/** A keyword may name a field of `made`. */
function readArguments(walk: Walk, list: SyntaxNode, made: Term): Term[] {
  const { tree, facts } = walk;
  const values = [];
  for (let node = tree.first(list); node; node = tree.next(node)) {
    if (tree.type(node) !== 'keyword_argument') {
      values.push(exactly(walk, node));
      continue;
    }
    const keyword = tree.first(node);
    if (made)
      facts.useMember(Use.mayRead, made, tree.text(keyword), tree.start(keyword), Space.type);
    const value = exactly(walk, tree.next(keyword));
    values.push(facts.terms.add(Op.keyword, value, facts.terms.intern(tree.text(keyword))));
  }
  return values;
}

/** `super(B, self)` may name a class other than the one that it is in. */
function receiverOfSuper({ tree, facts, frame }: Walk, list: SyntaxNode, named: Term): Term {
  const isOwn =
    named === 0 ||
    tree.text(tree.first(list)) === facts.nameOf(frame.enclosingClass?.declaration ?? 0);
  return isOwn ? frame.self : facts.terms.instance(named, []);
}

function readCast(walk: Walk, first: SyntaxNode): Term {
  const type = walk.type(first);
  const value = walk.expression(walk.tree.next(first));
  return type || value;
}

/** The results of the standard library's functions that no signature can give. */
function knownResult(
  walk: Walk,
  name: string,
  list: SyntaxNode,
  values: readonly Term[],
  isBare: boolean,
): Term | undefined {
  const { tree, facts } = walk;
  const first = values[0] ?? 0;
  switch (name) {
    case 'super':
      return isBare ? facts.terms.from(Op.super, receiverOfSuper(walk, list, first)) : undefined;
    case 'type':
      return isBare && values.length === 1 ? facts.terms.from(Op.typeOf, first) : undefined;
    case 'next':
      return isBare ? itemOf(walk, first) : undefined;
    case 'partial':
      return facts.terms.like(first);
    case 'getattr': {
      const attribute = contentOf(tree, tree.next(tree.first(list)));
      return attribute
        ? facts.useMember(Use.mayRead, first, tree.text(attribute), tree.start(attribute))
        : 0;
    }
    case 'import_module': {
      const module = contentOf(tree, tree.first(list));
      const isAbsolute = module !== 0 && /^\w[\w.]*$/.test(tree.text(module));
      return isAbsolute
        ? facts.import(tree.text(module), ImportFlag.deferred, tree.start(module))
        : undefined;
    }
    default:
      return undefined;
  }
}
