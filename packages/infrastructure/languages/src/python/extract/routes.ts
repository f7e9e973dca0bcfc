import type { DeclarationIndex } from '@codegenie/graph/facts';
import { declareRoute, HTTP_METHODS, handleWith } from '../../routes.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { firstArgument, keywordArgument, lastName, stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

/* Flask, FastAPI and those like them use decorators. Django lists calls of `path`. */

const ANY_METHOD = new Set(['route', 'api_route']);
const DJANGO_ROUTES = new Set(['path', 're_path']);

/** Notes the prefix that `APIRouter(prefix=…)` or `Blueprint(url_prefix=…)` gives its routes. */
export function noteRouter({ tree, routePrefixes }: Walk, name: string, value: SyntaxNode): void {
  const prefix = stringOf(
    tree,
    keywordArgument(tree, value, 'prefix') || keywordArgument(tree, value, 'url_prefix'),
  );
  if (prefix) routePrefixes.set(name, prefix.replace(/\/$/, ''));
}

/** Declares the routes that a decorator such as `@app.get('/users')` gives a function. */
export function readRouteDecorator(
  walk: Walk,
  decorator: SyntaxNode,
  handler: DeclarationIndex,
): void {
  const { tree, facts } = walk;
  const name = lastName(tree, decorator);
  const callee = tree.first(decorator);
  if (!(HTTP_METHODS.has(name) || ANY_METHOD.has(name)) || tree.type(callee) !== 'attribute')
    return;
  const path = stringOf(
    tree,
    firstArgument(tree, decorator) || keywordArgument(tree, decorator, 'path'),
  );
  if (path === undefined || (path !== '' && path[0] !== '/')) return;
  const listed = tree
    .children(keywordArgument(tree, decorator, 'methods'))
    .flatMap((each) => stringOf(tree, each) ?? []);
  const methods = ANY_METHOD.has(name) ? (listed.length > 0 ? listed : ['get']) : [name];
  const whole = (walk.routePrefixes.get(tree.text(tree.first(callee))) ?? '') + path || '/';
  const span = { start: tree.start(decorator), end: tree.end(decorator) };
  for (const method of methods)
    handleWith(facts, declareRoute(facts, method, whole, span), handler, span.start);
}

/** The declaration of the route that a call of Django's `path` is, if it is one. */
export function openDjangoRoute(
  walk: Walk,
  call: SyntaxNode,
  name: string,
): DeclarationIndex | undefined {
  if (
    !DJANGO_ROUTES.has(name) ||
    walk.frame.kind !== 'module' ||
    !walk.text.includes('django.urls')
  )
    return undefined;
  const { tree } = walk;
  const pattern = firstArgument(tree, call);
  const path = stringOf(tree, pattern);
  const view = tree.next(pattern);
  if (path === undefined || !view || lastName(tree, view) === 'include') return undefined;
  return declareRoute(walk.facts, 'all', `/${path.replace(/^\^|\$$/g, '')}`, {
    start: tree.start(call),
    end: tree.end(call),
  });
}
