import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { tokensIn } from '../packages/sdk/src/text.ts';
import { SHOP } from '../packages/sdk/test/shop.ts';
import { connect, MCP } from './support/mcp-client.ts';
import { cleanEnv, folderWith, repositoryWith } from './support/repository.ts';

const callersOf = ({ callers = [] }) => callers.map(({ id }) => id);
const calling = (name) =>
  `import { taxOf } from './tax';\nexport function ${name}() {\n  return taxOf(1);\n}\n`;
const many = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`src/user${at}.ts`, calling(`user${at}`)]),
  );

const shop = repositoryWith(SHOP);
const { client, ask } = await connect(shop);

test('offers eight read-only tools in under 2,500 tokens, before it has read anything', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'repo_facts task_context search symbol references impact changes cypher',
  );
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  expect(tokensIn(JSON.stringify(tools))).toBeLessThan(2500);
  expect(shop.has('.codegenie')).toBe(false);
});

test.each([
  ['repo_facts', {}, 'Languages: TypeScript'],
  ['task_context', { goal: 'taxOf is too high' }, 'return amount * 0.2;'],
  ['search', { query: 'sending receipts' }, 'src/mail.ts:1 function sendReceipt'],
  ['symbol', { target: 'Cart.total' }, 'Callers:\nsrc/checkout.ts:4 charge'],
  ['references', { target: 'taxOf' }, "src/cart.ts:1:10 import | import { taxOf } from './tax';"],
  [
    'impact',
    { targets: ['taxOf'] },
    'src/checkout.ts:4 charge calls Cart.total, which calls taxOf',
  ],
  ['changes', {}, 'no file has changed'],
  [
    'cypher',
    { query: 'MATCH (a)-[:CALLS]->({name: $n}) RETURN a.id', params: { n: 'taxOf' } },
    'a.id:\nsrc/cart.ts::Cart.total',
  ],
])('%s answers with no call before it', async (name, given, text) => {
  expect(await ask(name, given)).toMatchObject({
    isError: false,
    text: expect.stringContaining(text),
  });
});

test.each([
  ['symbol', { target: 'taxOff' }, { reason: 'not_found', did_you_mean: ['src/tax.ts::taxOf'] }],
  ['symbol', { target: 'zzqq' }, { message: 'Nothing in the graph is named "zzqq".' }],
  ['symbol', { name: 'taxOf' }, { reason: 'invalid_input' }],
  ['search', { query: 'tax', limit: '3' }, { reason: 'invalid_input' }],
  ['search', { query: 'tax', cursor: 'old' }, { reason: 'invalid_input' }],
  ['impact', { targets: [] }, { reason: 'invalid_input' }],
  ['changes', { base: '--output=x' }, { reason: 'invalid_input' }],
  ['cypher', { query: 'MATCH (n) DETACH DELETE n' }, { reason: 'query_refused' }],
  ['cypher', { query: 'MATCH (n:No) RETURN n' }, { message: expect.stringMatching(/exist\.$/) }],
  ['search', { query: 'tax', worktree: '..' }, { reason: 'outside_roots' }],
  ['search', { query: 'tax', worktree: '.git' }, { reason: 'outside_roots' }],
])('%s fails for %j, with a reason and a next step', async (name, given, failure) => {
  expect(await ask(name, given)).toMatchObject({
    ...failure,
    isError: true,
    next: expect.stringMatching(/\w/),
  });
});

test.each([
  ['symbol', {}, 'target: It is missing.'],
  ['changes', { base: 'HEAD', commit: 'HEAD' }, 'Give one change, not base and commit.'],
  ['symbol', { target: 'taxOff' }, 'Did you mean:\nsrc/tax.ts::taxOf function, line 1'],
])('%s with %j is told what is wrong in its own terms', async (name, given, words) => {
  expect((await ask(name, given)).message).toContain(words);
});

test('an optional argument that is null or empty is not given', async () => {
  const blanks = { kind: null, path: '', limit: null, worktree: '', cursor: null };
  expect(await ask('search', { query: 'tax', ...blanks })).toEqual(
    await ask('search', { query: 'tax' }),
  );
});

test('a folder that is given as the worktree stands for all of it', async () => {
  const { id } = await ask('symbol', { target: 'taxOf', worktree: 'src' });
  expect([id, shop.has('src/.codegenie')]).toEqual(['src/tax.ts::taxOf', false]);
});

test('the very next call sees an edit, a new file, a commit and another branch', async () => {
  const folder = repositoryWith({ ...SHOP, '.gitignore': 'src/hidden.ts\n' });
  const { ask } = await connect(folder);
  // Once git's files have settled, what they say is remembered.
  const settled = async () => {
    await setTimeout(60);
    await ask('changes');
    return callersOf(await ask('symbol', { target: 'taxOf' }));
  };
  expect(await settled()).toEqual(['src/cart.ts::Cart.total']);
  folder.write({
    'src/cart.ts': calling('aaa'),
    'src/new.ts': calling('bbb'),
    'src/hidden.ts': calling('ccc'),
  });
  expect(callersOf(await ask('symbol', { target: 'taxOf' }))).toEqual([
    'src/cart.ts::aaa',
    'src/new.ts::bbb',
  ]);
  expect((await ask('changes')).flags[0]).toMatch(/^critical src\/.*Cart/);
  await settled();
  folder.git('add', '--force', 'src');
  expect(callersOf(await ask('symbol', { target: 'taxOf' }))).toContain('src/hidden.ts::ccc');
  folder.git('commit', '--message', 'More');
  await settled();
  expect((await ask('changes')).text).toContain('no file has changed');
  folder.git('reset', '--soft', 'HEAD~1');
  expect((await ask('changes')).changed).toHaveLength(3);
});

test('a call can name a linked worktree, and no other folder or link', async () => {
  const [tree, other] = [folderWith(), repositoryWith(SHOP)];
  const folder = repositoryWith(SHOP);
  folder.git('worktree', 'add', '--detach', tree.root);
  folder.link('out', other.root);
  tree.write({ 'src/new.ts': calling('only') });
  const { ask } = await connect(folder);
  expect(callersOf(await ask('symbol', { target: 'taxOf', worktree: tree.root }))).toContain(
    'src/new.ts::only',
  );
  expect(callersOf(await ask('symbol', { target: 'taxOf' }))).toHaveLength(1);
  for (const worktree of [other.root, 'out', `${folder.root}-more`])
    expect((await ask('repo_facts', { worktree })).reason).toBe('outside_roots');
  expect(other.has('.codegenie')).toBe(false);
});

test('two servers share a repository, and a long answer comes in pages that leave nothing out', async () => {
  const folder = repositoryWith({ ...SHOP, ...many(600) });
  const servers = await Promise.all([connect(folder), connect(folder)]);
  const [pages, [second]] = (
    await Promise.all(servers.map(({ ask }) => ask('symbol', { target: 'taxOf' })))
  ).map((page) => [page]);
  expect([callersOf(pages[0]).length, callersOf(second)]).toEqual([15, callersOf(pages[0])]);
  while (pages.at(-1).cursor)
    pages.push(await servers[0].ask('symbol', { target: 'taxOf', cursor: pages.at(-1).cursor }));
  expect(new Set(pages.flatMap(callersOf)).size).toBe(601);
  const wide = await servers[0].ask('impact', { targets: ['taxOf'] });
  expect(wide.text).toMatch(/\(10 of 603\).*call impact again with cursor/s);
  for (const page of [...pages, wide, await servers[0].ask('task_context', { goal: 'user taxOf' })])
    expect(tokensIn(JSON.stringify(page))).toBeLessThan(8000);
});

test('long work reports progress, and can be cancelled', async () => {
  const slow = {
    query: 'UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a * b % 7)',
  };
  const stop = new AbortController();
  const reports = [];
  const onprogress = ({ progress }) => reports.push(progress) === 2 && stop.abort();
  await expect(ask('cypher', slow, { onprogress, signal: stop.signal })).rejects.toThrow();
  expect(reports).toEqual([1, 2]);
  // Calls take turns, so this one would wait for the query's whole time limit.
  expect((await ask('search', { query: 'tax' }, { timeout: 20_000 })).isError).toBe(false);
});

test('exits when its client goes, even during a call', async () => {
  const { root } = repositoryWith({ ...SHOP, ...many(50) });
  const server = spawn(process.execPath, MCP, { cwd: root, env: cleanEnv() });
  const send = (message) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
  });
  const [greeting] = await once(server.stdout, 'data');
  expect(JSON.parse(greeting).result.serverInfo.name).toBe('codegenie');
  send({ id: 2, method: 'tools/call', params: { name: 'symbol', arguments: { target: 'taxOf' } } });
  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
});
