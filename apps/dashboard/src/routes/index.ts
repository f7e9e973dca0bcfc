import { basename } from 'node:path';
import type { Codegenie } from '@codegenie/sdk';
import * as z from 'zod';
import { changeViewOf } from '../views/change.ts';
import { directOf, factsViewOf } from '../views/facts.ts';
import { cartographerRoutes } from './cartographer.ts';
import { route } from './route.ts';

/* Judgments: as much as a page shows without growing slow. */
const SOURCE_LINES = 3000;
const RESULTS = 30;

const text = z.string().optional();

export function routesOf(repo: Codegenie) {
  return {
    state: route({}, async (_, options) => ({
      name: basename(repo.root),
      ...(await repo.graphStatus({}, options)),
    })),
    facts: route({}, async (_, options) =>
      factsViewOf(
        await repo.gather({ gitignore: false, ifChanged: true, allowUnsaved: true }, options),
      ),
    ),
    dependencies: route({}, async (_, options) => directOf(await repo.deps({}, options))),
    map: route(
      {
        at: text,
        by: z.enum(['packages', 'communities']).optional(),
        community: text,
        all: z.stringbool().optional(),
        offset: z.coerce.number().optional(),
      },
      (input, options) => repo.graphMap(input, options),
    ),
    search: route({ query: z.string() }, ({ query }, options) =>
      repo.search({ query, limit: RESULTS }, options),
    ),
    symbol: route({ id: z.string() }, ({ id }, options) =>
      repo.graphInspect({ target: id, lines: SOURCE_LINES }, options),
    ),
    change: route({ base: text, target: text }, async ({ base, target }, options) => {
      const change = target === undefined ? { gates: true } : { targets: [target] };
      return changeViewOf(await repo.impact({ base, ...change, save: false }, options));
    }),
    report: route({ id: z.string() }, async (input, options) =>
      changeViewOf(await repo.impactShow(input, options)),
    ),
    bundle: route({ id: z.string() }, (input, options) => repo.contextShow(input, options)),
    ...cartographerRoutes(repo),
  };
}

type Routes = ReturnType<typeof routesOf>;

export type RouteName = keyof Routes;
export type AnswerOf<Name extends RouteName> = Awaited<ReturnType<Routes[Name]['answer']>>;
export type QueryOf<Name extends RouteName> = {
  readonly [Key in keyof Routes[Name]['query']['shape']]?: string | undefined;
};
