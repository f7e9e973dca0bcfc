import { Op, Protocol, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readFunctionLiteral } from './functions.ts';
import { qualifier, typeName } from './type-names.ts';
import { typeArguments } from './types.ts';
import type { Walk } from './walk.ts';

export function readExpression(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const type = tree.type(node);
  switch (type) {
    case 'identifier':
    case 'selector_expression':
      return readName(walk, node, Use.read);
    case 'call_expression':
      return readCall(walk, node);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return terms.builtin('string');
    case 'int_literal':
      return terms.builtin('int');
    case 'true':
    case 'false':
      return terms.builtin('bool');
    case 'composite_literal': {
      const written = tree.first(node);
      return readLiteral(walk, tree.next(written), walk.type(written), written);
    }
    case 'func_literal':
      return readFunctionLiteral(walk, node);
    case 'unary_expression': {
      const operand = readExpression(walk, tree.field(node, 'operand'));
      return walk.text[tree.start(node)] === '<' ? terms.member(operand, Protocol.item) : operand;
    }
    case 'index_expression':
      return terms.member(readFirst(walk, node), Protocol.item);
    case 'type_assertion_expression':
      readExpression(walk, tree.first(node));
      return walk.type(tree.field(node, 'type'));
    case 'type_conversion_expression':
      return readConversion(walk, node);
    case 'type_instantiation_expression':
      return readInstantiation(walk, node, Use.read);
    default:
      // An operation on values of one type mostly gives that type.
      return type.endsWith('_type') || type === 'type_identifier'
        ? walk.type(node)
        : readFirst(walk, node);
  }
}

/** Reads all the parts of a node, and gives the term of the first. */
function readFirst(walk: Walk, node: SyntaxNode): Term {
  const { tree } = walk;
  const first = tree.first(node);
  if (!first) return 0;
  const term = readExpression(walk, first);
  for (let part = tree.next(first); part; part = tree.next(part)) walk.statement(part);
  return term;
}

/** The term of an expression, whose last name, if it ends in one, is put to this use. */
function readName(walk: Walk, node: SyntaxNode, use: Use): Term {
  const { tree, facts } = walk;
  switch (tree.type(node)) {
    case 'identifier': {
      const name = tree.text(node);
      return name === '_' ? 0 : facts.use(use, name, tree.start(node));
    }
    case 'selector_expression': {
      const operand = tree.first(node);
      const field = tree.next(operand);
      const receiver =
        tree.type(operand) === 'identifier'
          ? qualifier(walk, operand)
          : readExpression(walk, operand);
      return facts.useMember(use, receiver, tree.text(field), tree.start(field));
    }
    case 'type_instantiation_expression':
      return readInstantiation(walk, node, use);
    default:
      return readExpression(walk, node);
  }
}

function readCall(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const head = tree.first(node);
  const list = tree.children(tree.field(node, 'arguments'));
  const given = typeArguments(walk, node);
  const named =
    tree.type(head) === 'index_expression'
      ? readIndexedCallee(walk, head)
      : readName(walk, head, Use.call);
  const callee = given.length > 0 ? terms.from(Op.apply, named, terms.list(given)) : named;
  const name = tree.type(head) === 'identifier' ? tree.text(head) : '';
  const isMaking = name === 'make' || name === 'new';
  const values = list.map((each, at) =>
    isMaking && at === 0 ? walk.type(each) : readExpression(walk, each),
  );
  return isMaking ? (values[0] ?? 0) : terms.from(Op.call, callee, terms.list(values));
}

/** Only what `a` is tells `a[b](…)` with a type argument from a call of an item. */
function readIndexedCallee(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const index = tree.field(node, 'index');
  if (!/^\*?[\p{L}_][\p{L}\w.]*$/u.test(tree.text(index))) return readExpression(walk, node);
  const operand = readName(walk, tree.first(node), Use.call);
  const applied = terms.from(Op.apply, operand, terms.list([walk.type(index)]));
  return facts.firstKnown(terms.member(operand, Protocol.item), applied);
}

/** The grammar also takes `f[T](x)` for a conversion. */
function readConversion(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const type = tree.first(node);
  const callee = tree.type(type) === 'generic_type' ? readInstantiation(walk, node, Use.call) : 0;
  const converted = callee ? 0 : walk.type(type);
  const value = readExpression(walk, tree.field(node, 'operand'));
  return converted || facts.terms.from(Op.call, callee, facts.terms.list([value]));
}

function readInstantiation(walk: Walk, node: SyntaxNode, use: Use): Term {
  const { tree, facts } = walk;
  const [first = 0, ...rest] = tree.children(node);
  const isGeneric = tree.type(first) === 'generic_type';
  const named = typeName(walk, isGeneric ? tree.first(first) : first, use);
  const given = isGeneric ? typeArguments(walk, first) : rest.map((each) => walk.type(each));
  return facts.terms.from(Op.apply, named, facts.terms.list(given));
}

/** The braces of a value of a type. The type of those within them is left out where it is the items'. */
function readLiteral(walk: Walk, body: SyntaxNode, type: Term, written: SyntaxNode): Term {
  const { tree, facts } = walk;
  const hasFields = !/^(?:map|slice|array|implicit)/.test(tree.type(written));
  const inner = tree.field(written, 'value') || tree.field(written, 'element');
  let item: Term | undefined;
  const read = (element: SyntaxNode): void => {
    const value = tree.first(element);
    if (tree.type(value) !== 'literal_value') return void readExpression(walk, value);
    item ??= facts.terms.member(type, Protocol.item);
    readLiteral(walk, value, item, inner);
  };
  for (let element = tree.first(body); element; element = tree.next(element)) {
    if (tree.type(element) !== 'keyed_element') {
      read(element);
      continue;
    }
    const key = tree.first(element);
    const name = tree.first(key);
    if (hasFields && tree.type(name) === 'identifier')
      facts.useMember(Use.mayRead, type, tree.text(name), tree.start(name), Space.value);
    else read(key);
    read(tree.next(key));
  }
  return type;
}
