import { Protocol, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { BLOCK, declareLocal, inBlock } from '../../tree-sitter/walk.ts';
import { readDelegation } from './calls.ts';
import { CLASS_KINDS, readClass } from './classes.ts';
import { readMethod } from './methods.ts';
import { typeName, withDimensions } from './types.ts';
import { VARIABLE, type Walk } from './walk.ts';

export function readStatement(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const type = tree.type(node);
  switch (type) {
    case '':
    case 'break_statement':
    case 'continue_statement':
      break;
    case 'expression_statement':
      walk.expression(tree.first(node));
      break;
    case 'block':
    case 'constructor_body':
    case 'for_statement':
    case 'try_with_resources_statement':
    case 'catch_clause':
      facts.scopes.open(BLOCK);
      for (let part = tree.first(node); part; part = tree.next(part)) readStatement(walk, part);
      facts.scopes.close();
      break;
    case 'local_variable_declaration':
      readVariables(walk, node, tree.allIn(node, 'declarator'));
      break;
    case 'resource':
      if (tree.field(node, 'name')) readVariables(walk, node, [node]);
      else walk.expression(tree.first(node));
      break;
    case 'return_statement':
      walk.result.returned.push(walk.expression(tree.first(node), walk.result.expected));
      break;
    case 'enhanced_for_statement':
      inBlock(walk, () => readLoop(walk, node));
      break;
    case 'catch_formal_parameter': {
      const caught = tree
        .children(tree.childOfType(node, 'catch_type'))
        .map((each) => walk.type(each));
      declareLocal(walk, tree.field(node, 'name'), facts.terms.either(caught), 0, VARIABLE);
      break;
    }
    case 'labeled_statement':
      readStatement(walk, tree.next(tree.first(node)));
      break;
    case 'explicit_constructor_invocation':
      readDelegation(walk, node);
      break;
    case 'annotation':
    case 'marker_annotation':
      readAnnotation(walk, node);
      break;
    case 'method_declaration':
      readMethod(walk, node);
      break;
    default:
      if (Object.hasOwn(CLASS_KINDS, type)) readClass(walk, node);
      else walk.expression(node);
  }
}

function readVariables(walk: Walk, node: SyntaxNode, declarators: readonly SyntaxNode[]): void {
  const { tree } = walk;
  readStatement(walk, tree.childOfType(node, 'modifiers'));
  const common = walk.type(tree.field(node, 'type'));
  for (const declarator of declarators) {
    const type = withDimensions(walk, common, declarator);
    const value = walk.expression(tree.field(declarator, 'value'), type);
    declareLocal(walk, tree.field(declarator, 'name'), type || value, 0, VARIABLE);
  }
}

function readLoop(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const type = withDimensions(walk, walk.type(tree.field(node, 'type')), node);
  const items = walk.expression(tree.field(node, 'value'));
  declareLocal(
    walk,
    tree.field(node, 'name'),
    type || facts.terms.field(items, Protocol.item),
    0,
    VARIABLE,
  );
  readStatement(walk, tree.field(node, 'body'));
}

function readAnnotation(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  const annotation: Term = typeName(walk, tree.first(node), Use.read);
  for (const each of tree.children(tree.field(node, 'arguments'))) {
    const key = tree.field(each, 'key');
    if (key) facts.useMember(Use.mayRead, annotation, tree.text(key), tree.start(key));
    readStatement(walk, key ? tree.field(each, 'value') : each);
  }
}
