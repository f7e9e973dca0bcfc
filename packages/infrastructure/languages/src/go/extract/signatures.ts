import { Declared, Flag, Kind, Op, Space, type Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindLocal, declareLocal, declareTypeParameter } from '../../tree-sitter/walk.ts';
import type { Walk } from './walk.ts';

/** Declares the parameters and results of the current function, in the current scope. */
export function readSignature(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const each of tree.children(tree.field(node, 'parameters'))) {
    const type = walk.type(tree.field(each, 'type'));
    const isRest = tree.type(each) === 'variadic_parameter_declaration';
    const value = isRest ? facts.terms.builtin('@slice', [type]) : 0;
    for (const name of namesOf(walk, each)) {
      const flags = Space.value | (isRest ? Flag.rest : 0);
      const parameter = facts.define(tree.text(name), Kind.parameter, flags, type, value);
      if (name) bindLocal(walk, parameter);
    }
  }
  facts.set(facts.current, Declared.type, readResults(walk, tree.field(node, 'result')));
}

export function readTypeParameters(walk: Walk, node: SyntaxNode): void {
  const { tree, facts } = walk;
  for (const group of tree.children(tree.field(node, 'type_parameters'))) {
    const parameters = tree.allIn(group, 'name').map((name) => declareTypeParameter(walk, name));
    const bound = walk.type(tree.field(group, 'type'));
    for (const parameter of parameters) facts.set(parameter, Declared.type, bound);
  }
}

function readResults(walk: Walk, result: SyntaxNode): Term {
  const { tree, facts } = walk;
  if (tree.type(result) !== 'parameter_list') return walk.type(result);
  const types = tree.children(result).flatMap((each) => {
    const type = walk.type(tree.field(each, 'type'));
    return namesOf(walk, each).map((name) => {
      if (name) declareLocal(walk, name, type, 0);
      return type;
    });
  });
  return types.length > 1 ? facts.terms.add(Op.tuple, facts.terms.list(types)) : (types[0] ?? 0);
}

/** A parameter with no name still counts as one. */
function namesOf({ tree }: Walk, parameter: SyntaxNode): SyntaxNode[] {
  const names = tree.allIn(parameter, 'name');
  return names.length > 0 ? names : [0];
}
