import type { Rolldown } from 'tsdown';
import * as columns from '../../packages/domain/graph/src/facts/facts.ts';
import * as vocabulary from '../../packages/domain/graph/src/facts/vocabulary.ts';
import * as links from '../../packages/domain/graph/src/link/links.ts';

const TABLES: Record<string, unknown> = { ...columns, ...vocabulary, ...links };
const USERS = /packages[/\\](?:domain[/\\]graph|infrastructure[/\\]languages)[/\\]src[/\\].*\.ts$/;
const MEMBER = /(?<![\w.]|typeof )([A-Z]\w+)\.(\w+)/g;

/**
 * Writes `Op.call` and its like as numbers, as a compiler does with a `const enum`, which source that
 * only has its types stripped cannot use. It takes a twelfth off a cold build of the graph, since
 * code that has not been optimised yet looks up each one.
 */
export function inlineNumbers(): Rolldown.Plugin {
  return {
    name: 'inline-numbers',
    transform: {
      filter: { id: { include: USERS, exclude: /\.d\.ts$/ } },
      handler: (source) =>
        source.replace(MEMBER, (whole, table: string, member: string) => {
          const value = (TABLES[table] as Record<string, unknown> | undefined)?.[member];
          return typeof value === 'number' ? `(${value})` : whole;
        }),
    },
  };
}
