// biome-ignore lint/style/noRestrictedImports: a server on loopback shows that no request is made.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { forMutationsOf } from '../../../../../test/support/fuzz/mutator.ts';
import { folderWith } from '../../../../../test/support/repository.ts';
import { findLibrary } from '../library.ts';
import { answer } from './answer.ts';
import { connect, MEGABYTE, write } from './database.ts';
import { requireReading } from './guard.ts';

const ladybug = createRequire(import.meta.url)(findLibrary());
const folder = folderWith({ 'private.csv': 'hush,word\n1,2\n' });
const file = { path: folder.path('test.lbug'), bytes: 0 };
const [csv, out] = [folder.path('private.csv'), folder.path('out.csv')];
const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(404).end();
});
let reader: ReturnType<typeof connect>;

beforeAll(async () => {
  const statements = [
    'CREATE NODE TABLE File(id STRING PRIMARY KEY, load STRING)',
    'CREATE REL TABLE CALLS(FROM File TO File, kind STRING)',
    "CREATE (:File {id: 'a'})-[:CALLS {kind: 'calls'}]->(:File {id: 'b', load: 'CALL'})",
  ].map((cypher) => ({ cypher }));
  await write(ladybug, file, statements);
  reader = connect(ladybug, file, { isReadOnly: true, poolBytes: 64 * MEGABYTE });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
});

afterAll(() => {
  reader.close();
  server.close();
});

async function ask(cypher, more = {}) {
  await requireReading(cypher, reader.connection);
  return answer({ cypher, params: {}, maxRows: 1000, ...more }, reader.connection);
}

test.each([
  "CREATE (:File {id: 'c'})",
  "MERGE (f:File {id: 'c'}) RETURN f",
  "MATCH (f:File) SET f.load = 'x' RETURN f",
  'MATCH (f) DETACH DELETE f',
  'DROP TABLE CALLS',
  'CREATE MACRO one() AS 1',
  'CREATE GRAPH other',
  "LOAD FROM '<csv>' RETURN *",
  "load/**/from '<csv>' return *",
  "LOAD WITH HEADERS (a STRING, b STRING) FROM '<csv>' RETURN *",
  "MATCH (f) WITH f.load AS load LOAD FROM '<csv>' RETURN *",
  "RETURN 'a\\'' AS hush UNION LOAD FROM '<csv>' RETURN hush",
  "EXPLAIN LOAD FROM '<csv>' RETURN *",
  "LOAD FROM '<url>/a.csv' RETURN *",
  "COPY File FROM '<csv>'",
  "COPY (RETURN 1) TO '<out>'",
  "PROFILE COPY (RETURN 1) TO '<out>'",
  "EXPORT DATABASE '<out>'",
  "IMPORT DATABASE '<out>'",
  "ATTACH '<out>' AS other (dbtype lbug)",
  "INSTALL json FROM '<url>/'",
  "LOAD EXTENSION '<csv>'",
  "CALL read_csv_serial('<csv>') RETURN *",
  "CALL read_parquet('<csv>')",
  "CALL /* call show_tables() */ read_npy('<csv>') RETURN *",
  "CALL show_tables() CALL read_parquet('<csv>') RETURN *",
  "CALL project_graph('g', ['File'], ['CALLS'])",
  'CALL timeout = 0',
  'BEGIN TRANSACTION',
  'CHECKPOINT',
  'RETURN 1; RETURN 2',
  "RETURN 1; COPY (RETURN 1) TO '<out>'",
  "RETURN 1; CALL read_parquet('<csv>')",
  '// nothing',
])('refuses %s', async (text) => {
  const url = `http://127.0.0.1:${server.address().port}`;
  const cypher = text.replace('<csv>', csv).replace('<out>', out).replace('<url>', url);
  await expect(ask(cypher)).rejects.toMatchObject({ code: 'query_refused' });
  expect([folder.list('.'), requests]).toEqual([['private.csv', 'test.lbug'], []]);
});

test.each([
  ["RETURN 'LOAD FROM x; CALL y(); DELETE'", 'LOAD FROM x; CALL y(); DELETE'],
  ["MATCH (load {load: 'CALL'}) RETURN load.id;", 'b'],
  ['MATCH ()-[call:CALLS]->() /* COPY; */ RETURN call.kind AS `LOAD FROM` // CALL', 'calls'],
  ["CALL table_info('File') RETURN name LIMIT 1", 'id'],
  ['explain RETURN 1', expect.stringContaining('PROJECTION')],
])('runs %s', async (cypher, value) => {
  expect((await ask(cypher)).rows).toEqual([[value]]);
});

test.each([
  'MATCH (f) WITH f /* a */ LOAD FROM "§" RETURN word',
  'CALL show_tables() CALL read_csv_serial("§") RETURN *',
  'RETURN 1; COPY (RETURN 1) TO "§"',
])('no slip in %s gets at the file', (sample) =>
  forMutationsOf(sample, async (text) => {
    // Only the test's own file may be named.
    if (!text.includes('"§"')) return;
    const outcome = await ask(text.replaceAll('§', csv)).catch((error) => error);
    if (!outcome.rows) expect(['query_refused', 'invalid_query']).toContain(outcome.code);
    expect(outcome.columns ?? []).not.toContain('word');
    expect(folder.read('private.csv')).toBe('hush,word\n1,2\n');
  }),
);

test('the engine is the one whose clauses and functions the guard was checked against', async () => {
  const { rows } = await ask(
    "CALL show_functions() WHERE type = 'SCALAR FUNCTION' RETURN count(DISTINCT name)",
  );
  expect([ladybug.VERSION, rows]).toEqual(['0.22.0', [[224]]]);
});

test('values become plain JSON', async () => {
  const [a, b] = [{ id: 'a' }, { id: 'b', load: 'CALL' }];
  const edge = { kind: 'calls', from: 'a', to: 'b' };
  expect((await ask('MATCH p = (b)<-[r]-() RETURN b, {edges: [r]}, p')).rows).toEqual([
    [b, { edges: [edge] }, { nodes: [b, a], edges: [edge] }],
  ]);
  const big = '170141183460469231731687303715884105727';
  const scalars = `UNWIND [1, 2] AS n
    RETURN sum(n), cast('${big}' AS INT128), 0.0 / 0.0, date('2020-01-02'), blob('a'), null`;
  expect((await ask(scalars)).rows).toEqual([
    [3, big, 'NaN', '2020-01-02T00:00:00.000Z', 'YQ==', null],
  ]);
});

test.each([
  ['MATCH (n)\nRETURN n n', '(line: 2, offset: 9)'],
  ['MATCH (n:Function) RETURN n', "Write (n:Symbol {kind: 'function'})."],
  ['MATCH (n) RETURN n.size', 'codegenie graph schema'],
  ['RETURN $name', '--params \'{"name": …}\''],
  ['RETURN 1 AS a, 2 AS a', 'Give the column a a name of its own'],
])('explains what is wrong with %j', async (cypher, words) => {
  await expect(ask(cypher)).rejects.toMatchObject({
    code: 'invalid_query',
    message: expect.stringContaining(words),
  });
});
