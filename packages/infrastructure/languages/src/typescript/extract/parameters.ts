import {
  type DeclarationIndex,
  Declared,
  Flag,
  Kind,
  Op,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import type { Node, ParamPattern } from 'oxc-parser';
import type { DocTypes } from './jsdoc.ts';
import { bindLocals, itemOf } from './patterns.ts';
import { annotationOf, readDecorators } from './references.ts';
import { isName } from './syntax.ts';
import type { Walk } from './walk.ts';

export type OnParameter = (node: ParamPattern, parameter: DeclarationIndex) => void;

/** `expected` is the type of the whole function. Returns the type that is declared for `this`. */
export function readParameters(
  walk: Walk,
  nodes: readonly ParamPattern[],
  expected: Term,
  docs: DocTypes | undefined,
  onParameter: OnParameter | undefined,
): Term {
  const hasThis = isName(nodes[0], 'this');
  for (let at = Number(hasThis); at < nodes.length; at++) {
    const node = nodes[at] as ParamPattern;
    readDecorators(walk, node.decorators);
    const given = walk.facts.terms.from(Op.parameter, expected, at - Number(hasThis));
    const parameter = readParameter(
      walk,
      node.type === 'TSParameterProperty' ? node.parameter : node,
      given,
      (name) => docs?.parameter(name, at) ?? 0,
    );
    onParameter?.(node, parameter);
  }
  return hasThis ? annotationOf(walk, nodes[0] as Node) : 0;
}

function readParameter(
  walk: Walk,
  node: Node,
  given: Term,
  documented: (name: string) => Term,
): DeclarationIndex {
  const { facts } = walk;
  if (node.type === 'RestElement') {
    const rest = declare(walk, node.argument, Flag.rest);
    const type = annotationOf(walk, node);
    facts.set(rest, Declared.type, itemOf(walk, type));
    facts.set(rest, Declared.value, type);
    return rest;
  }
  const hasDefault = node.type === 'AssignmentPattern';
  const pattern = hasDefault ? node.left : node;
  const isOptional = hasDefault || ('optional' in pattern && pattern.optional);
  const parameter = declare(walk, pattern, isOptional ? Flag.optional : 0);
  const type = annotationOf(walk, pattern) || documented(facts.nameOf(parameter));
  const fallback = hasDefault ? walk.expression(node.right, type) : 0;
  facts.set(parameter, Declared.type, type);
  facts.set(parameter, Declared.value, given || fallback);
  return parameter;
}

/** A parameter that is taken apart has no name, and its parts are variables. */
function declare(walk: Walk, pattern: Node, flags: number): DeclarationIndex {
  const { facts } = walk;
  const name = pattern.type === 'Identifier' ? pattern.name : '';
  const parameter = facts.declare(name, Kind.parameter, Space.value | flags);
  if (name) facts.bind(parameter);
  else bindLocals(walk, pattern, facts.termFor(parameter));
  return parameter;
}
