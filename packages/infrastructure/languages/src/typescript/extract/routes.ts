import { type DeclarationIndex, Space } from '@codegenie/graph/facts';
import type { CallExpression, Decorator, Node } from 'oxc-parser';
import { declareRoute, HTTP_METHODS, handleWith, joinRoute } from '../../routes.ts';
import { isFunction, isName, propertyOf, rootOf, stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

/** A file that names one of these serves requests, in the style of Express. */
const SERVER =
  /['"](?:express|fastify|hono|koa-router|@koa\/router|elysia|polka|restify|h3)(?:\/[\w/-]+)?['"]/;

/** An HTTP client has methods of the same names. These receivers are not one. */
const ROUTER_NAME = /^(?:app|server|fastify|routes?)$|[rR]outer$/;
const CLIENT_NAME = /^(?:request|supertest|axios|agent|client|nock|https?|fetchMock|\$|jQuery)$/;

/** The declaration of the route that a call such as `app.get('/users', handler)` adds, if it does. */
export function openRoute(walk: Walk, node: CallExpression): DeclarationIndex | undefined {
  const { callee, arguments: given } = node;
  const method = propertyOf(callee) ?? '';
  if (callee.type !== 'MemberExpression' || !HTTP_METHODS.has(method)) return undefined;
  const { object } = callee;
  const [path] = pathsIn(given[0]).concat(chainedPaths(object));
  if (!path || !/^[/*]/.test(path) || !takesHandler(walk, object, given.at(-1))) return undefined;
  return declareRoute(walk.facts, method, path, { start: callee.property.start, end: node.end });
}

/** The path of `router.route('/books')`, which each method that is chained to it serves. */
function chainedPaths(node: Node): string[] {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  return propertyOf(node.callee) === 'route'
    ? pathsIn(node.arguments[0])
    : chainedPaths(node.callee.object);
}

/** A path, a list of them, or options that have one. */
function pathsIn(node: Node | null | undefined): string[] {
  if (node?.type === 'ArrayExpression') return node.elements.flatMap(pathsIn);
  if (node?.type !== 'ObjectExpression') return [stringOf(node) ?? []].flat();
  return node.properties.flatMap((each) =>
    each.type === 'Property' && isName(each.key, 'path') ? pathsIn(each.value) : [],
  );
}

function takesHandler(walk: Walk, receiver: Node, last: Node | undefined): boolean {
  if (!last) return false;
  const name = propertyOf(receiver) ?? rootOf(receiver) ?? '';
  if (CLIENT_NAME.test(name) || last.type === 'ObjectExpression' || last.type === 'Literal')
    return false;
  if (ROUTER_NAME.test(name)) return true;
  return isFunction(last) && SERVER.test(walk.text);
}

/** The path that `@Controller('users')` puts before its methods', as in NestJS. */
export function controllerPath(decorators: readonly Decorator[]): string | undefined {
  const call = decoratorCalls(decorators).find(({ callee }) =>
    /^(?:Json)?Controller$/.test(rootOf(callee) ?? ''),
  );
  return call && (pathsIn(call.arguments[0])[0] ?? '');
}

/** Declares the routes that decorators such as `@Get(':id')` give a controller's method. */
export function decoratedRoutes(
  walk: Walk,
  decorators: readonly Decorator[],
  prefix: string,
): DeclarationIndex[] {
  return decoratorCalls(decorators).flatMap((call) => {
    const method = rootOf(call.callee)?.toLowerCase() ?? '';
    if (!HTTP_METHODS.has(method)) return [];
    const paths = pathsIn(call.arguments[0]);
    return (paths.length > 0 ? paths : ['']).map((path) =>
      declareRoute(walk.facts, method, joinRoute(prefix, path), call),
    );
  });
}

function decoratorCalls(decorators: readonly Decorator[]): CallExpression[] {
  return decorators.flatMap(({ expression }) =>
    expression.type === 'CallExpression' ? [expression] : [],
  );
}

/** In a file whose place is its route, each function that is named for a method serves it. */
export function declareFileRoutes({ facts, text }: Walk, path: string): void {
  for (const method of HTTP_METHODS) {
    const name = method.toUpperCase();
    const handler = facts.declarationOf(
      facts.scopes.boundHere(facts.terms.intern(name), Space.value),
    );
    const start = handler === undefined ? -1 : text.search(new RegExp(`\\b${name}\\b\\s*[(=:,}]`));
    if (handler === undefined || start === -1) continue;
    handleWith(
      facts,
      declareRoute(facts, method, path, { start, end: start + name.length }),
      handler,
      start,
    );
  }
}
