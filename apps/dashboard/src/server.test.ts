// biome-ignore lint/style/noRestrictedImports: `fetch` cannot set Host, and this asks only the server under test
import { request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { createCodegenie } from '@codegenie/sdk';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { SHOP } from '../../../test/support/shop.ts';
import { openDashboard } from './server.ts';

const PASSWORD = ['hunter2', 'Xk29fLq81Zr'].join('-');

let folder;
let dashboard;
let repo;
beforeAll(async () => {
  folder = repositoryWith({
    ...SHOP,
    '.gitignore': 'ignored.ts\n',
    '.env': `DB_PASSWORD=${PASSWORD}\n`,
    'packages/web/db.ts': `export const password = '${PASSWORD}';\n`,
  });
  folder.write({ 'ignored.ts': `export const hidden = '${PASSWORD}';\n` });
  folder.link('outside.ts', folderWith({ 'a.ts': `// ${PASSWORD}\n` }).path('a.ts'));
  folder.git('add', '--all');
  folder.git('commit', '--message', 'Add a link');
  const options = { root: folder.root, env: cleanEnv() };
  [dashboard, repo] = [
    await openDashboard({ ...options, port: 0 }),
    await createCodegenie(options),
  ];
});
afterAll(() => dashboard.close());

const send = (path, options = {}) =>
  new Promise((resolve, reject) =>
    request(dashboard.url, { path, ...options }, resolve)
      .on('error', reject)
      .end(),
  );
const statusOf = async (path, options) => (await send(path, options)).resume().statusCode;
const ask = async (path) => json(await send(`/api/${path}`));

test('it listens on loopback, and each view is the page, which may load only from there', async () => {
  expect(dashboard.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await send('/symbol?id=a.ts');
  expect(response.headers['content-security-policy']).toContain(
    "default-src 'none'; script-src 'self';",
  );
  const [, script] = /src="([^"]+)"/.exec(await text(response));
  expect((await send(script)).resume().headers['content-type']).toBe(
    'text/javascript; charset=utf-8',
  );
});

test.each([
  [{ host: 'rebound.test' }, 403],
  [{ host: 'localhost.rebound.test' }, 403],
  [{ origin: 'http://other.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ host: 'localhost:1', origin: 'http://localhost:2' }, 403],
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ host: 'localhost:1', origin: 'http://localhost:1' }, 200],
])('a question with the headers %j gets %i', async (headers, status) => {
  expect(await statusOf('/api/state', { headers })).toBe(status);
});

test('it takes only GET, and saves no report', async () => {
  for (const method of ['POST', 'PUT', 'DELETE'])
    expect(await statusOf('/api/state', { method })).toBe(405);
  const before = await ask('cartographer/impact');
  expect((await ask('change?target=taxOn')).files.map(({ path }) => path)).toContain(
    'packages/web/pay.ts',
  );
  expect(await ask('cartographer/impact')).toEqual(before);
  expect(folder.git('status', '--porcelain')).toBe('');
});

test.each([
  '/.env',
  '/../package.json',
  '/packages/web/db.ts',
  '/api/symbol?id=.env',
  '/api/symbol?id=ignored.ts',
  '/api/symbol?id=outside.ts',
  '/api/symbol?id=packages/web/db.ts',
  '/api/symbol?id=password',
  '/api/search?query=password',
  '/api/map?at=packages/web/db.ts',
])('%s shows no secret', async (path) => {
  expect(await text(await send(path))).not.toContain(PASSWORD);
});

test.each([
  ['symbol?id=.git/config', 404, 'not_found'],
  ['symbol?id=../outside', 404, 'not_found'],
  ['symbol', 400, 'invalid_input'],
  ['map?offset=x', 400, 'invalid_input'],
  ['bundle?id=../../config', 404, 'not_found'],
  ['constructor', 404, 'not_found'],
  ['cartographer/hooks?limit=0', 400, 'invalid_input'],
  ['cartographer/impact?limit=1001', 400, 'invalid_input'],
  ['cartographer/bundles?limit=1.5', 400, 'invalid_input'],
])('/api/%s is refused with %i', async (path, status, code) => {
  const response = await send(`/api/${path}`);
  expect([response.statusCode, (await json(response)).error.code]).toEqual([status, code]);
});

test('the graph is counted as it is exported', async () => {
  const { nodes, edges } = await repo.graphExport();
  expect(await ask('cartographer/graph')).toMatchObject({
    present: true,
    nodeCount: nodes.length,
    edgeCount: edges.length,
    nodeKinds: { class: 1, method: 2 },
  });
});

test('asking for the same facts again adds no run to the audit trail', async () => {
  await ask('facts');
  const before = await repo.auditVerify();
  await ask('facts');
  expect(await repo.auditVerify()).toEqual(before);
});

test('the history has the latest first, up to the limit', async () => {
  await repo.agentHook({ event: 'task.started', goal: 'Round the total' });
  for (const target of ['charge', 'taxOn']) {
    await repo.impact({ targets: [target] });
    await repo.contextCompile({ goal: `Change ${target}` });
  }
  expect((await ask('cartographer/bundles?limit=1')).bundles).toMatchObject([
    { goal: 'Change taxOn' },
  ]);
  expect((await ask('cartographer/impact?limit=1')).reports).toMatchObject([
    { title: 'A change to taxOn', changedFileCount: 1 },
  ]);
  expect((await ask('cartographer/hooks')).runs).toMatchObject([
    { event: 'task.started', mode: 'dry-run', cached: false, executedCount: 0 },
  ]);
});

test('the state moves with an edit and with a commit, and the change is drawn step by step', async () => {
  const clean = await ask('state');
  folder.write({ 'packages/cart/src/tax.ts': SHOP['packages/cart/src/tax.ts'].replace('5', '4') });
  const edited = await ask('state');
  expect(edited.version).not.toBe(clean.version);
  const { reach, gates } = await ask('change');
  expect(reach.boxes.map(({ column, role, name }) => `${column} ${role} ${name}`).sort()).toEqual([
    '0 changed tax.ts',
    '1 affected cart.ts',
    '2 affected pay.ts',
    '2 test cart.test.ts',
  ]);
  expect([reach.arrows.length, gates.passed]).toEqual([3, true]);
  folder.git('commit', '--all', '--message', 'Raise the tax');
  expect(await ask('state')).toEqual({ ...edited, commit: folder.git('rev-parse', 'HEAD') });
});

test('a port that is taken is a clear error', async () => {
  const port = Number(new URL(dashboard.url).port);
  await expect(openDashboard({ root: folder.root, env: cleanEnv(), port })).rejects.toMatchObject({
    code: 'port_unavailable',
  });
});
