import { CodegenieError, messageOf, pauser } from '@codegenie/contracts';
import type { Query, Table } from '@codegenie/graph/cypher';
import type { Connection, NodeID, QueryResult } from '@ladybugdb/core';
import { MEGABYTE } from './database.ts';
import { errorOf, READ_ONLY } from './errors.ts';
import { endsIn, type IdOf, toJson } from './values.ts';

/** A judgment. Well below the longest string that Node can hold, even when it is indented. */
const MOST_MEGABYTES = 64;

/** Runs a query that the guard has accepted. */
export async function answer(query: Query, connection: Connection): Promise<Table> {
  const result = await execute(query, connection);
  const names = result.getColumnNamesSync();
  requireDistinct(names);
  const records: unknown[][] = [];
  // The engine's own `getAll` knows no cap. A pause lets the memory be checked.
  const pause = pauser(new AbortController().signal);
  while (records.length < query.maxRows && result.hasNext()) {
    const record = result.getNextSync();
    records.push(names.map((name) => record?.[name]));
    await pause();
  }
  const idOf = await idsOf(endsIn(records), connection);
  const rows = records.map((record) => record.map((value) => toJson(value, idOf)));
  requireModest(rows);
  const totalRows = result.getNumTuples();
  result.close();
  return { columns: names.map(asTyped), rows, totalRows };
}

async function execute(
  { cypher, params }: Pick<Query, 'cypher' | 'params'>,
  connection: Connection,
): Promise<QueryResult> {
  // Unlike `query`, this takes only one statement.
  const statement = await connection.prepare(cypher);
  if (!statement.isSuccess()) throw errorOf(statement.getErrorMessage());
  if (!statement.isReadOnly()) throw new CodegenieError('query_refused', READ_ONLY);
  try {
    return (await connection.execute(statement, params)) as QueryResult;
  } catch (error) {
    throw errorOf(messageOf(error));
  }
}

/** A relationship names its ends only by their places in the engine's tables. */
async function idsOf(ends: readonly NodeID[], connection: Connection): Promise<IdOf> {
  const keyOf = ({ table, offset }: NodeID): string => `${table}:${offset}`;
  const cypher =
    'UNWIND $at AS at MATCH (n) WHERE offset(id(n)) = at RETURN id(n) AS n, n.id AS id';
  const at = [...new Set(ends.map(({ offset }) => offset))];
  const result = at.length > 0 ? await execute({ cypher, params: { at } }, connection) : undefined;
  const found = result?.getAllSync() ?? [];
  result?.close();
  const ids = new Map(found.map(({ n, id }) => [keyOf(n as unknown as NodeID), id as string]));
  return (end) => ids.get(keyOf(end)) ?? null;
}

/** The engine gives a row as an object, in which one column would hide another. */
function requireDistinct(names: readonly string[]): void {
  const clash = names.find((name, at) => names.indexOf(name) < at || name === '__proto__');
  if (clash === undefined) return;
  throw new CodegenieError('invalid_query', `Give the column ${clash} a name of its own, with AS.`);
}

function requireModest(rows: readonly unknown[]): void {
  const length = rows.reduce<number>((sum, row) => sum + JSON.stringify(row).length, 0);
  if (length <= MOST_MEGABYTES * MEGABYTE) return;
  throw new CodegenieError(
    'out_of_memory',
    `The answer is larger than ${MOST_MEGABYTES} MB. Return less.`,
    { tip: 'Or lower --limit.' },
  );
}

/** Undoes the two of the engine's rewrites that are the hardest to recognise. */
function asTyped(column: string): string {
  return column
    .replaceAll('COUNT_STAR()', 'count(*)')
    .replace(/LABEL\((\w+)\._ID,\[[\w,]*\]\)/g, 'label($1)');
}
