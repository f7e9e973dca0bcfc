import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Mark,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { SyntaxNode, SyntaxTree } from '../../tree-sitter/index.ts';
import { readSignatureType } from './annotations.ts';
import type { Walk } from './walk.ts';

export interface Parameter {
  readonly declaration: DeclarationIndex;
  readonly name: SyntaxNode;
  readonly type: Term;
  readonly hasDefault: boolean;
}

/** Declares parameters, with their annotations and defaults, which belong to the scope outside. */
export function declareParameters(walk: Walk, first: SyntaxNode): Parameter[] {
  const parameters: Parameter[] = [];
  for (let node = first; node; node = walk.tree.next(node)) {
    const parameter = declareParameter(walk, node);
    if (parameter) parameters.push(parameter);
  }
  return parameters;
}

/** Undefined for a separator, `*` or `/`. */
function declareParameter(walk: Walk, node: SyntaxNode): Parameter | undefined {
  const { tree, facts } = walk;
  const target = targetOf(tree, node);
  const isRest = tree.type(target) !== 'identifier';
  const name = isRest ? tree.first(target) : target;
  if (tree.type(name) !== 'identifier') return undefined;
  const fallback = tree.field(node, 'value');
  const type = readSignatureType(walk, tree.field(node, 'type'));
  const flags = (isRest ? Flag.rest : 0) | (fallback ? Flag.optional : 0);
  const declaration = facts.declare(tree.text(name), Kind.parameter, Space.all | flags);
  facts.set(declaration, Declared.type, type);
  facts.set(
    declaration,
    Declared.value,
    isRest
      ? collected(walk, tree.type(target), type)
      : fallback && facts.marked(Mark.onDefinition, () => walk.expression(fallback)),
  );
  return { declaration, name, type: isRest ? 0 : type, hasDefault: flags !== 0 };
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
