import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import type { Walk } from './walk.ts';

export interface Parameter {
  readonly declaration: DeclarationIndex;
  readonly name: SyntaxNode;
  readonly type: Term;
  readonly hasDefault: boolean;
}

/** Declares parameters, with their annotations and defaults, which belong to the scope outside. */
export function declareParameters(walk: Walk, first: SyntaxNode): Parameter[] {
  const { tree, facts } = walk;
  const parameters: Parameter[] = [];
  for (let node = first; node; node = tree.next(node)) {
    const target = targetOf(tree, node);
    const form = tree.type(target);
    const name = form === 'identifier' ? target : tree.first(target);
    if (tree.type(name) !== 'identifier') continue;
    const fallback = target === node ? 0 : tree.field(node, 'value');
    const type = target === node ? 0 : walk.type(tree.field(node, 'type'));
    const flags = form === 'identifier' ? (fallback ? Flag.optional : 0) : Flag.rest;
    const declaration = facts.declare(tree.text(name), Kind.parameter, Space.all | flags);
    facts.set(declaration, Declared.type, type);
    facts.set(
      declaration,
      Declared.value,
      form === 'identifier' ? walk.expression(fallback) : collected(walk, form, type),
    );
    parameters.push({
      declaration,
      name,
      type: form === 'identifier' ? type : 0,
      hasDefault: flags !== 0,
    });
  }
  return parameters;
}

/** The name of a parameter, or the pattern with its stars. */
export function targetOf(tree: SyntaxTree, parameter: SyntaxNode): SyntaxNode {
  return tree.type(parameter).endsWith('parameter') ? tree.first(parameter) : parameter;
}

function collected({ facts: { terms } }: Walk, form: string, each: Term): Term {
  return form === 'list_splat_pattern'
    ? terms.builtin('tuple', [each])
    : terms.builtin('dict', [terms.builtin('str'), each]);
}
