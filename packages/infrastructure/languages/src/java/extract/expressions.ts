import { ImportFlag, Op, Protocol, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readCreation, readInvocation, readMethodReference } from './calls.ts';
import { readLambda } from './methods.ts';
import { classAt, namesIn } from './qualified.ts';
import { readPattern, readSwitch } from './switches.ts';
import { withDimensions } from './types.ts';
import { enclosingNamed, VARIABLE, type Walk } from './walk.ts';

export function readExpression(walk: Walk, node: SyntaxNode, expected: Term): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  switch (tree.type(node)) {
    case 'identifier':
      return facts.use(Use.read, tree.text(node), tree.start(node), VARIABLE);
    case 'method_invocation':
      return readInvocation(walk, node);
    case 'field_access':
      return readFieldAccess(walk, node);
    case 'object_creation_expression':
      return readCreation(walk, node);
    case 'this':
      return walk.enclosing?.self ?? 0;
    case 'super':
      return terms.from(Op.super, walk.enclosing?.self ?? 0);
    case 'lambda_expression':
      return readLambda(walk, node, expected);
    case 'method_reference':
      return readMethodReference(walk, node);
    case 'binary_expression':
      return readBinary(walk, node);
    case 'parenthesized_expression':
    case 'update_expression':
      return readExpression(walk, tree.first(node), expected);
    case 'unary_expression':
      return readExpression(walk, tree.field(node, 'operand'), 0);
    case 'assignment_expression': {
      const target = readExpression(walk, tree.first(node), 0);
      readExpression(walk, tree.field(node, 'right'), target);
      return target;
    }
    case 'ternary_expression':
      return terms.either(
        tree
          .children(node)
          .map((part) => readExpression(walk, part, expected))
          .slice(1),
      );
    case 'cast_expression': {
      const type = terms.both(tree.allIn(node, 'type').map((each) => walk.type(each)));
      readExpression(walk, tree.field(node, 'value'), type);
      return type;
    }
    case 'instanceof_expression':
      readExpression(walk, tree.first(node), 0);
      readPattern(walk, tree.field(node, 'pattern') || node);
      return terms.builtin('@boolean');
    case 'array_access': {
      const [array = 0] = tree.children(node).map((part) => readExpression(walk, part, 0));
      return terms.field(array, Protocol.item);
    }
    case 'array_creation_expression':
      for (const part of tree.children(node))
        if (tree.fieldOf(part) !== 'type') walk.statement(part);
      return withDimensions(walk, walk.type(tree.field(node, 'type')), node);
    case 'class_literal':
      return terms.builtin('Class', [walk.type(tree.first(node))]);
    case 'switch_expression':
      return readSwitch(walk, node);
    default:
      return readOther(walk, node);
  }
}

/** A literal, or a node that only holds others. */
function readOther(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const literal = literalType(tree.type(node), walk.text[tree.end(node) - 1] ?? '');
  if (literal) return facts.terms.builtin(literal);
  for (let part = tree.first(node); part; part = tree.next(part)) walk.statement(part);
  return 0;
}

function literalType(type: string, suffix: string): string | undefined {
  if (type === 'string_literal') return 'String';
  if (type.endsWith('integer_literal')) return suffix === 'L' || suffix === 'l' ? '@long' : '@int';
  if (type.endsWith('point_literal'))
    return suffix === 'F' || suffix === 'f' ? '@float' : '@double';
  if (type === 'character_literal') return '@char';
  return type === 'true' || type === 'false' ? '@boolean' : undefined;
}

/** Arithmetic gives the wider of its operands. A sum may be a string, if either is. */
function readBinary(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const left = readExpression(walk, tree.first(node), 0);
  const right = readExpression(walk, tree.field(node, 'right'), 0);
  const operator = tree.text(tree.field(node, 'operator'));
  if (/^(?:[<>]=?|[=!]=|&&|\|\|)$/.test(operator)) return terms.builtin('@boolean');
  if (operator !== '+') return operator.length > 1 ? left : terms.either([left, right]);
  const string = terms.builtin('String');
  return left === string || right === string ? string : terms.either([left, right]);
}

function readFieldAccess(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const object = tree.first(node);
  const field = tree.field(node, 'field');
  const name = tree.text(field);
  if (name === 'this') {
    readExpression(walk, object, 0);
    return enclosingNamed(walk, tree.text(object))?.self ?? 0;
  }
  // Two names in lower case and then a class's are a package's, as nothing else is written so.
  if (
    tree.type(object) === 'field_access' &&
    /^[a-z]\w*(?:\.[a-z]\w*)+\.[A-Z]\w*[a-z]\w*$/.test(tree.text(node))
  ) {
    const names = namesIn(tree, node);
    if (names.length > 0) return classAt(walk, names, names.length - 1, Use.read);
  }
  const member = facts.terms.field(readExpression(walk, object, 0), name);
  // Otherwise that is so only if no variable has the first name.
  const mayBeClass = name < '[' && /^(?:[a-z]\w*\.)+[A-Z]\w*$/.test(tree.text(node));
  const term = mayBeClass
    ? facts.terms.fallback(
        member,
        facts.terms.field(facts.module(tree.text(node), ImportFlag.tentative), name),
      )
    : member;
  facts.site(Use.read, term, name, tree.start(field), VARIABLE);
  return term;
}
