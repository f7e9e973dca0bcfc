import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { BLOCK, declareLocal, inBlock } from '../../tree-sitter/walk.ts';
import { readFunction, readMethod } from './functions.ts';
import { readTypeSpec } from './type-declarations.ts';
import { readClause, readShortDeclaration, readVariables } from './variables.ts';
import type { Walk } from './walk.ts';

export function readStatement(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  switch (tree.type(node)) {
    case '':
    case 'package_clause':
    case 'label_name':
      break;
    case 'block':
    case 'if_statement':
    case 'for_statement':
    case 'expression_switch_statement':
    case 'expression_case':
    case 'default_case':
    case 'communication_case':
      facts.scopes.open(BLOCK);
      readAll(walk, node);
      facts.scopes.close();
      break;
    case 'statement_list':
    case 'expression_statement':
    case 'expression_list':
    case 'assignment_statement':
    case 'return_statement':
    case 'for_clause':
    case 'select_statement':
    case 'labeled_statement':
    case 'ERROR':
      readAll(walk, node);
      break;
    case 'short_var_declaration':
      readShortDeclaration(walk, node);
      break;
    case 'range_clause':
    case 'receive_statement':
      readClause(walk, node);
      break;
    case 'var_declaration':
    case 'const_declaration':
      readVariables(walk, node);
      break;
    case 'function_declaration':
      readFunction(walk, node);
      break;
    case 'method_declaration':
      readMethod(walk, node);
      break;
    case 'type_declaration':
      for (const spec of tree.children(node)) readTypeSpec(walk, spec, node);
      break;
    case 'type_switch_statement':
      inBlock(walk, () => readTypeSwitch(walk, node));
      break;
    default:
      walk.expression(node);
  }
}

function readAll(walk: Walk, parent: SyntaxNode): void {
  const { tree } = walk;
  for (let node = tree.first(parent); node; node = tree.next(node)) readStatement(walk, node);
}

/** In a case of one type, the variable is of that type. */
function readTypeSwitch(walk: Walk, node: SyntaxNode): void {
  const { tree } = walk;
  readStatement(walk, tree.field(node, 'initializer'));
  const value = walk.expression(tree.field(node, 'value'));
  const alias = tree.first(tree.field(node, 'alias'));
  for (const each of tree.children(node)) {
    if (!tree.type(each).endsWith('_case')) continue;
    inBlock(walk, () => {
      const types = tree.allIn(each, 'type').map((type) => walk.type(type));
      if (alias) declareLocal(walk, alias, types.length === 1 ? (types[0] ?? 0) : value, 0);
      readStatement(walk, tree.childOfType(each, 'statement_list'));
    });
  }
}
