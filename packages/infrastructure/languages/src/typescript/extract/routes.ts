import type { DeclarationIndex } from '@codegenie/graph/facts';
import type { CallExpression, Decorator, Node } from 'oxc-parser';
import { declareRoute, HTTP_METHODS, joinRoute } from '../../routes.ts';
import { isFunction, propertyOf, rootOf, stringOf } from './syntax.ts';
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
  const path = stringOf(given[0]);
  if (!path || !/^[/*]/.test(path) || !takesHandler(walk, callee.object, given.at(-1) as Node))
    return undefined;
  return declareRoute(walk.facts, method, path, { start: callee.property.start, end: node.end });
}

function takesHandler(walk: Walk, receiver: Node, last: Node): boolean {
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
  return call && (stringOf(call.arguments[0]) ?? '');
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
    return [
      declareRoute(walk.facts, method, joinRoute(prefix, stringOf(call.arguments[0]) ?? ''), call),
    ];
  });
}

function decoratorCalls(decorators: readonly Decorator[]): CallExpression[] {
  return decorators.flatMap(({ expression }) =>
    expression.type === 'CallExpression' ? [expression] : [],
  );
}
