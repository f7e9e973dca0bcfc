import { Flag, Op, Space, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readCall, readStruct } from './calls.ts';
import { readBlock, readFor, readIf, readMatch } from './control.ts';
import { readClosure } from './functions.ts';
import { readMacro } from './macros.ts';
import { readPath, typeArguments } from './paths.ts';
import { readPattern } from './patterns.ts';
import { tupleOf } from './types.ts';
import { nameIn, type Walk } from './walk.ts';

export function readExpression(walk: Walk, node: SyntaxNode, expected: Term): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case '':
    case 'attribute_item':
    case 'label':
      return 0;
    case 'self':
      return facts.lookUp('self', Space.value);
    case 'identifier':
    case 'scoped_identifier':
      return readPath(walk, node, Space.value, Use.read);
    case 'call_expression':
      return readCall(walk, node, expected);
    case 'field_expression':
      return readField(walk, node);
    case 'block':
      return readBlock(walk, node);
    case 'reference_expression':
      return readExpression(walk, tree.field(node, 'value'), expected);
    case 'string_literal':
    case 'raw_string_literal':
      return walk.text[tree.start(node)] === 'b' ? 0 : terms.builtin('str');
    case 'boolean_literal':
      return terms.builtin('bool');
    case 'macro_invocation':
      return readMacro(walk, node);
    case 'try_expression':
      return terms.member(readExpression(walk, tree.first(node), 0), '@try');
    case 'await_expression':
      return terms.from(Op.awaited, readExpression(walk, tree.first(node), 0));
    case 'struct_expression':
      return readStruct(walk, node);
    case 'closure_expression':
      return readClosure(walk, node, expected);
    case 'if_expression':
    case 'while_expression':
      return readIf(walk, node);
    case 'match_expression':
      return readMatch(walk, node);
    case 'for_expression':
      readFor(walk, node);
      return 0;
    case 'let_condition':
      readPattern(
        walk,
        tree.field(node, 'pattern'),
        readExpression(walk, tree.field(node, 'value'), 0),
      );
      return 0;
    case 'type_cast_expression':
      readExpression(walk, tree.first(node), 0);
      return walk.type(tree.field(node, 'type'));
    case 'generic_function':
      return terms.from(
        Op.apply,
        readExpression(walk, tree.first(node), 0),
        terms.list(typeArguments(walk, node)),
      );
    default:
      return readParts(walk, node);
  }
}

/** What is told from the values of all its parts. */
function readParts(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const type = tree.type(node);
  if (type === 'ERROR') return walk.items(node);
  if (type === 'unsafe_block' && walk.function) facts.flag(walk.function, Flag.unsafe);
  if (!tree.first(node)) return 0;
  const parts = tree.children(node).map((part) => readExpression(walk, part, 0));
  const [first = 0] = parts;
  switch (type) {
    case 'tuple_expression':
      return tupleOf(walk, parts);
    case 'array_expression':
      return terms.builtin('Vec', [first]);
    case 'index_expression':
      return tree.type(tree.next(tree.first(node))) === 'range_expression'
        ? first
        : terms.member(first, '@indexed');
    case 'binary_expression':
      return /^[-+*/|&^]$/.test(tree.text(tree.field(node, 'operator'))) ? first : 0;
    case 'parenthesized_expression':
    case 'unary_expression':
    case 'unsafe_block':
    case 'async_block':
    case 'const_block':
      return first;
    default:
      return 0;
  }
}

function readField(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const receiver = readExpression(walk, tree.first(node), 0);
  const name = tree.field(node, 'field');
  const text = nameIn(walk, name);
  if (tree.type(name) === 'integer_literal') return facts.terms.member(receiver, text);
  const field = facts.terms.field(receiver, text);
  facts.site(Use.read, field, text, tree.start(name), Space.namespace);
  return field;
}
