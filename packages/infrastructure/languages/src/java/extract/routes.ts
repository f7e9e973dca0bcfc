import type { DeclarationIndex } from '@codegenie/graph/facts';
import { declareRoute, HTTP_METHODS, handleWith, joinRoute } from '../../routes.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import type { Modifiers } from './modifiers.ts';
import type { Walk } from './walk.ts';

/* The routes of Spring and of Jakarta REST. */

/** What a class's annotation puts before its methods' paths. Undefined if they are no routes. */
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

function pathsOf(walk: Walk, annotation: SyntaxNode): string[] {
  const given = valuesOf(walk, annotation, ['', 'value', 'path']);
  return given.length === 0
    ? ['']
    : given.map((each) => folded(walk.tree.text(each), walk.text, 0));
}

/** A judgment: how many constants a path may be passed through. */
const MAX_CONSTANTS = 3;

/** The value of a sum of strings and constants. One from another file stays as `${Its.NAME}`. */
function folded(sum: string, file: string, depth: number): string {
  const parts = Array.from(
    sum.matchAll(/"((?:\\.|[^\\"])*)"|(?:(\w+)\.)*(\w+)/g),
    ([whole, literal, owner, name]) => {
      if (literal !== undefined) return literal;
      const isHere = !owner || new RegExp(`\\b(?:class|interface) ${owner}\\b`).test(file);
      const value =
        isHere &&
        depth < MAX_CONSTANTS &&
        new RegExp(`\\bString\\s+${name}\\s*=([^;]{1,200});`).exec(file)?.[1];
      return value ? folded(value, file, depth + 1) : `\${${whole}}`;
    },
  );
  return parts.join('');
}

function valuesOf({ tree }: Walk, annotation: SyntaxNode, keys: readonly string[]): SyntaxNode[] {
  const found = tree
    .children(tree.field(annotation, 'arguments'))
    .find((each) => keys.includes(tree.text(tree.field(each, 'key'))));
  if (!found) return [];
  const value = tree.type(found) === 'element_value_pair' ? tree.field(found, 'value') : found;
  return tree.type(value) === 'element_value_array_initializer' ? tree.children(value) : [value];
}
