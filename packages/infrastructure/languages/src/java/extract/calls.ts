import { Kind, Op, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { CONSTRUCTOR } from '../names.ts';
import { typeArguments, typeName } from './types.ts';
import { enclosingNamed, METHOD, type Walk } from './walk.ts';

export function readInvocation(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const object = tree.field(node, 'object');
  const name = tree.field(node, 'name');
  const text = tree.text(name);
  const named = object
    ? terms.member(readReceiver(walk, object), text)
    : facts.lookUp(text, METHOD);
  const chosen = terms.from(Op.chosen, named);
  facts.site(Use.call, chosen, text, tree.start(name), METHOD);
  const given = typeArguments(walk, tree.field(node, 'type_arguments'));
  const call = terms.from(
    Op.call,
    given.length > 0 ? terms.from(Op.apply, chosen, terms.list(given)) : chosen,
  );
  const values = readArguments(walk, tree.field(node, 'arguments'), call);
  terms.setArguments(chosen, values);
  terms.setArguments(call, values);
  return call;
}

/** `new A(…)` is a call of the class, and runs one of its constructors. */
export function readCreation(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const written = tree.field(node, 'type');
  const outer = tree.first(node);
  const isInner = tree.start(outer) === tree.start(node);
  const name = tree.type(written) === 'generic_type' ? tree.first(written) : written;
  const named = isInner
    ? terms.field(walk.expression(outer), tree.text(name))
    : typeName(walk, written, Use.call);
  if (isInner) facts.site(Use.call, named, tree.text(name), tree.start(name), METHOD);
  const given = name === written ? [] : typeArguments(walk, tree.next(name));
  const type = terms.instance(named, given);
  const values = runConstructor(walk, type, tree.field(node, 'arguments'), tree.start(name));
  const isInferred = name !== written && given.length === 0;
  const made = isInferred ? terms.from(Op.construct, named, terms.list(values)) : type;
  const body = tree.childOfType(node, 'class_body');
  return body ? walk.anonymous(body, type) : made;
}

/** `this(…)` or `super(…)`. */
export function readDelegation(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  const keyword = tree.field(node, 'constructor');
  walk.expression(tree.field(node, 'object'));
  runConstructor(
    walk,
    walk.expression(keyword),
    tree.field(node, 'arguments'),
    tree.start(keyword),
  );
}

/** Links to the constructor that the arguments pick, and gives them. */
export function runConstructor(walk: Walk, made: Term, list: SyntaxNode, offset: number): Term[] {
  const { facts } = walk;
  const { terms } = facts;
  const chosen = terms.from(Op.chosen, terms.member(made, CONSTRUCTOR));
  const call = terms.from(Op.call, chosen);
  facts.site(Use.invoke, chosen, '', offset, METHOD);
  const values = readArguments(walk, list, call);
  terms.setArguments(chosen, values);
  terms.setArguments(call, values);
  return values;
}

/** `A::b` passes a method as a value. */
export function readMethodReference(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const head = tree.first(node);
  const name = tree
    .children(node)
    .findLast((each) => each !== head && tree.type(each) === 'identifier');
  const isType = /_type$|type_identifier$/.test(tree.type(head));
  const receiver = isType ? facts.terms.from(Op.typeOf, walk.type(head)) : readReceiver(walk, head);
  if (name) return facts.useMember(Use.read, receiver, tree.text(name), tree.start(name));
  // What `A::new` gives is all that is asked of it.
  return facts.termFor(
    facts.define('new', Kind.function, METHOD, facts.terms.instance(receiver, [])),
  );
}

/** In `A.super.b()`, `A` is an interface of the class, or a class around it. */
function readReceiver(walk: Walk, object: SyntaxNode): Term {
  const { tree, facts } = walk;
  const receiver = walk.expression(object);
  const isSuper = tree.type(tree.next(object)) === 'super';
  if (!isSuper) return receiver;
  const around = enclosingNamed(walk, tree.text(object));
  return around ? facts.terms.add(Op.super, around.self) : facts.terms.instance(receiver, []);
}

function readArguments(walk: Walk, list: SyntaxNode, call: Term): Term[] {
  const { tree, facts } = walk;
  const values: Term[] = [];
  for (let node = tree.first(list); node; node = tree.next(node)) {
    const isLambda = tree.type(node) === 'lambda_expression';
    values.push(
      walk.expression(node, isLambda ? facts.terms.from(Op.argument, call, values.length) : 0),
    );
  }
  return values;
}
