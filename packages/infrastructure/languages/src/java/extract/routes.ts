import type { DeclarationIndex } from '@codegenie/graph/facts';
import { declareRoute, HTTP_METHODS, handleWith, joinRoute } from '../../routes.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import type { Modifiers } from './modifiers.ts';
import type { Walk } from './walk.ts';

/* The routes of Spring and of Jakarta REST. */

/** What a class's annotation puts before its methods' paths. Undefined if it has no routes that can be told. */
export function routePrefixOf(walk: Walk, { annotations }: Modifiers): string | undefined {
  // These declare calls of another service's routes.
  if (annotations.has('FeignClient') || annotations.has('RegisterRestClient')) return undefined;
  return pathsOf(walk, annotations.get('RequestMapping') ?? annotations.get('Path') ?? 0)[0];
}

export function readRoutes(
  walk: Walk,
  { annotations }: Modifiers,
  handler: DeclarationIndex,
): void {
  const { facts, tree } = walk;
  const prefix = walk.enclosing?.routePrefix;
  if (prefix === undefined) return;
  for (const [name, node] of annotations) {
    const isJakarta = !tree.field(node, 'arguments') && /^[A-Z]+$/.test(name);
    const methods = isJakarta ? [name] : springMethodsOf(walk, name, node);
    const span = { start: tree.start(node), end: tree.end(node) };
    for (const method of methods.filter((each) => HTTP_METHODS.has(each.toLowerCase()))) {
      for (const path of pathsOf(walk, isJakarta ? (annotations.get('Path') ?? 0) : node))
        handleWith(
          facts,
          declareRoute(facts, method, joinRoute(prefix, path), span),
          handler,
          span.start,
        );
    }
  }
}

function springMethodsOf(walk: Walk, name: string, annotation: SyntaxNode): string[] {
  if (name !== 'RequestMapping')
    return name.endsWith('Mapping') ? [name.slice(0, -'Mapping'.length)] : [];
  const given = valuesOf(walk, annotation, ['method']).map((each) =>
    walk.tree.text(each).replace(/.*\./s, ''),
  );
  return given.length > 0 ? given : ['all'];
}

/** A path that is a constant is not known. */
function pathsOf(walk: Walk, annotation: SyntaxNode): string[] {
  const { tree } = walk;
  const given = valuesOf(walk, annotation, ['', 'value', 'path']);
  if (given.length === 0) return [''];
  return given
    .filter((each) => tree.type(each) === 'string_literal')
    .map((each) => tree.text(each).slice(1, -1));
}

function valuesOf({ tree }: Walk, annotation: SyntaxNode, keys: readonly string[]): SyntaxNode[] {
  const found = tree
    .children(tree.field(annotation, 'arguments'))
    .find((each) => keys.includes(tree.text(tree.field(each, 'key'))));
  if (!found) return [];
  const value = tree.type(found) === 'element_value_pair' ? tree.field(found, 'value') : found;
  return tree.type(value) === 'element_value_array_initializer' ? tree.children(value) : [value];
}
