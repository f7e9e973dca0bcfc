import type { ResultOf } from '@codegenie/sdk';
import { type Page, spaced } from '../page.ts';
import { listing, type Row } from './listing.ts';

type Schema = ResultOf<'graphSchema'>;
type Owner = Pick<Schema['nodes'][number], 'properties'>;

const EXAMPLE = `MATCH (a)-[:CALLS]->(b:Symbol {name: 'total'}) RETURN a.id`;

export function renderSchema({ nodes, relationships }: Schema, page: Page): string[] {
  const list = (heading: string, rows: readonly Row[]): string[] =>
    listing(heading, rows, { ...page, isLong: true });
  return spaced([
    list(
      'Labels, and the kinds of each',
      nodes.map(({ label, kinds }) => [label, kinds.join(', ')]),
    ),
    list(
      'Properties of nodes',
      propertyRows(nodes, ({ label }) => label),
    ),
    list(
      'Relationships',
      relationships.map(({ type, meaning }) => [type, meaning]),
    ),
    list(
      'Properties of relationships',
      propertyRows(relationships, ({ type }) => type),
    ),
    [`codegenie graph query "${EXAMPLE}"`],
  ]);
}

/** Each property once, with those that have it. */
function propertyRows<Each extends Owner>(
  owners: readonly Each[],
  nameOf: (owner: Each) => string,
): Row[] {
  const byName = new Map(owners.flatMap((owner) => owner.properties).map((one) => [one.name, one]));
  return [...byName.values()].map(({ name, type, meaning }) => {
    const having = owners.filter(({ properties }) => properties.some((one) => one.name === name));
    const where = having.length === owners.length ? 'all' : having.map(nameOf).join(', ');
    return [name, type, where, meaning];
  });
}
