import {
  type DeclarationIndex,
  type FactsBuilder,
  Kind,
  MODULE,
  Use,
} from '@codegenie/graph/facts';

export const HTTP_METHODS: ReadonlySet<string> = new Set([
  'get',
  'post',
  'put',
  'patch',
  'delete',
  'head',
  'options',
  'all',
]);

/** Declares a route, named as in `GET /users/:id`. */
export function declareRoute(
  facts: FactsBuilder,
  method: string,
  path: string,
  { start, end }: { readonly start: number; readonly end: number },
): DeclarationIndex {
  const route = facts.declare(
    facts.title(`${method.toUpperCase()} ${path}`),
    Kind.route,
    0,
    MODULE,
  );
  facts.describe(route, { start, end, nameAt: start, signature: '', doc: '' });
  return route;
}

/** Links a route to the function that its decorator is on. */
export function handleWith(
  facts: FactsBuilder,
  route: DeclarationIndex,
  handler: DeclarationIndex,
  offset: number,
): void {
  facts.within(route, () => facts.site(Use.mayRead, facts.termFor(handler), '', offset));
}

export function joinRoute(prefix: string, path: string): string {
  return `/${prefix}${path && `/${path}`}`.replace(/\/{2,}/g, '/');
}
