import { cpSync, readFileSync } from 'node:fs';
import { fakeServer, SHOP } from '../../../test/support/fake-server.ts';
import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const OVERLAY = '.codegenie/graph/overlay.v1.bin';
const BY_SERVER = { evidence: 'lsp', server: 'pyright' };

async function overlaid(files = SHOP) {
  const folder = repositoryWith(files);
  const server = fakeServer('serve({ definition: total })');
  const repo = await open(folder, { env: server.env });
  const callers = async () =>
    (await repo.graphInspect({ target: 'cart.py::Cart.total' })).callers.map(({ name }) => name);
  return { folder, server, repo, callers, build: await repo.graphBuild({ lsp: true }) };
}

test('every question sees the edges, and which server they are from', async () => {
  const { repo, build } = await overlaid({
    ...SHOP,
    'test_cart.py': 'def test_total(cart):\n    cart.total()\n',
  });
  const counts = {
    calls: { resolved: 3, external: 0, unresolved: 0 },
    overlay: [{ server: 'pyright', resolved: 3, external: 0, lapsed: 0 }],
  };
  expect(build).toMatchObject(counts);
  expect(await repo.graphStatus()).toMatchObject(counts);
  expect(await repo.graphInspect({ target: 'Cart.total' })).toMatchObject({
    callers: [{ name: 'pay', useLines: [2, 3], ...BY_SERVER }, { name: 'test_total' }],
    tests: [{ name: 'test_total', ...BY_SERVER }],
    unresolved: [],
  });
  expect(await repo.graphRefs({ symbol: 'Cart.total' })).toMatchObject({
    refs: [{ kind: 'definition' }, { line: 2, column: 10, ...BY_SERVER }, BY_SERVER, BY_SERVER],
    unresolved: [],
  });
  const step = { to: 'cart.py::Cart.total', ...BY_SERVER };
  expect((await repo.graphPath({ from: 'pay', to: 'total' })).steps).toMatchObject([step]);
  expect((await repo.graphFlow({ symbol: 'pay' })).steps).toMatchObject([step, step]);
  expect((await repo.graphExport()).edges).toContainEqual({
    kind: 'calls',
    from: 'pay.py::pay',
    line: 2,
    confidence: 0.95,
    ...step,
  });
});

test('no server starts unless it is asked for, and has something to answer', async () => {
  const server = fakeServer('serve({ definition: total })');
  const repo = await open(repositoryWith(SHOP), { env: server.env });
  await repo.graphBuild({ full: true });
  expect((await repo.graphBuild({ lsp: true, lspLanguage: 'go' })).lsp).toEqual([]);
  expect(server.pids()).toEqual([]);
  await repo.graphBuild({ lsp: true, lspLanguage: 'python' });
  expect((await repo.graphBuild({ lsp: true })).lsp).toEqual([]);
  expect(server.pids()).toHaveLength(1);
  await expect(repo.graphBuild({ lspLanguage: 'go' })).rejects.toMatchObject({
    code: 'invalid_input',
  });
});

test('the stored graph itself is untouched, and a full build drops the overlay', async () => {
  const folder = repositoryWith(SHOP);
  const repo = await open(folder, { env: fakeServer('serve({ definition: total })').env });
  const clean = await repo.graphExport();
  const stored = () =>
    folder.filesIn('.codegenie/graph/indexes').map((path) => readFileSync(folder.path(path)));
  // Files that are very new give the index no stamp.
  while (!stored()[0].includes('"stamp"')) await repo.graphBuild();
  await repo.graphBuild({ lsp: true });
  const beside = stored();
  expect(await repo.graphExport()).not.toEqual(clean);
  await repo.graphBuild({ full: true });
  expect(folder.has(OVERLAY)).toBe(false);
  expect(await repo.graphExport()).toEqual(clean);
  expect(stored()).toEqual(beside);
});

const INVOLVED = {
  ...SHOP,
  'pay.py': `from make import make
from other import other
CART = make()
def pay():
    CART.total()
def refund(cart):
    cart.total()
def idle():
    other()
`,
  'make.py': 'def make(): return unknown\n',
  'other.py': 'def other(): ...\n',
};

test.each([
  ['pay.py', []],
  ['cart.py', []],
  ['make.py', ['refund']],
  ['other.py', ['pay', 'refund']],
])('after an edit of %s, the callers are %j', async (path, left) => {
  const { folder, repo, callers } = await overlaid(INVOLVED);
  folder.write({ [path]: `${INVOLVED[path]}# An edit.\n` });
  expect(await callers()).toEqual(left);
  const lapsed = 2 - left.length;
  expect(await repo.graphStatus()).toMatchObject({
    calls: { unresolved: lapsed },
    overlay: [{ resolved: left.length, lapsed }],
  });
  const again = await repo.graphBuild({ lsp: true });
  expect(again.lsp.map(({ resolved }) => resolved)).toEqual(lapsed ? [lapsed] : []);
  expect(again.overlay).toMatchObject([{ resolved: 2, lapsed: 0 }]);
});

test('no edge outlives its target', async () => {
  const { folder, repo } = await overlaid();
  folder.remove('cart.py');
  expect((await repo.graphExport()).edges.filter(({ server }) => server)).toEqual([]);
});

test('what the linker comes to know replaces an answer', async () => {
  const { folder, repo, callers } = await overlaid({
    ...SHOP,
    'pay.py': 'from .gift import Gift\ndef pay():\n    Gift().total()\n',
  });
  expect(await callers()).toEqual(['pay']);
  folder.write({ 'gift.py': 'class Gift:\n    def total(self): ...\n' });
  expect(await callers()).toEqual([]);
  expect((await repo.graphStatus()).calls).toEqual({ resolved: 2, external: 0, unresolved: 0 });
});

test('a damaged overlay is dropped, and a damaged graph is rebuilt below its overlay', async () => {
  const { folder, repo, callers } = await overlaid();
  folder.write({ '.codegenie/graph/indexes/files.v1.bin': 'damaged' });
  expect(await callers()).toEqual(['pay']);
  folder.write({ [OVERLAY]: readFileSync(folder.path(OVERLAY)).subarray(0, -1) });
  expect([await callers(), await callers()]).toEqual([[], []]);
  expect(repo.events.filter(({ event }) => event === 'cache.damaged')).toHaveLength(1);
});

test('an overlay is not believed if git tracks it, or if it is from another checkout', async () => {
  const { folder, server, repo, callers } = await overlaid();
  const other = repositoryWith(SHOP);
  cpSync(folder.path('.codegenie'), other.path('.codegenie'), { recursive: true });
  expect((await (await open(other)).graphStatus()).calls.unresolved).toBe(2);

  folder.git('add', '--force', OVERLAY);
  expect(await callers()).toEqual([]);
  await expect(repo.graphBuild({ lsp: true })).rejects.toMatchObject({ code: 'write_failed' });
  expect(server.pids()).toHaveLength(1);
});
