import { withGraph } from '@codegenie/indexer';
import { communitiesOf } from '@codegenie/indexer/communities';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { wire } from '../src/wiring.ts';
import { open } from './open.ts';

const CACHE = '.codegenie/graph/answers/communities';

/** Files of one function each, which calls those of the files listed. */
function code(uses) {
  const nameOf = (path) => path.replace(/.*\/|\..*/g, '');
  return Object.fromEntries(
    Object.entries(uses).map(([path, others]) => {
      const up = '../'.repeat(path.split('/').length - 1) || './';
      const imports = others.map((other) => `import { ${nameOf(other)} } from '${up}${other}';\n`);
      const calls = others.map((other) => `${nameOf(other)}();`).join(' ');
      const body = path.includes('.test.')
        ? `test('it', () => { ${calls} });`
        : `export function ${nameOf(path)}() { ${calls} }`;
      return [path, `${imports.join('')}${body}\n`];
    }),
  );
}

const clique = (...paths) =>
  Object.fromEntries(paths.map((path, at) => [path, paths.slice(0, at)]));

const SHOP = code({
  ...clique('src/billing/tax.ts', 'src/billing/invoice.ts', 'src/billing/refund.ts'),
  ...clique('src/search/token.ts', 'src/search/rank.ts', 'src/search/query.ts'),
  'src/billing/charge.ts': ['src/billing/tax.ts', 'src/billing/invoice.ts', 'src/search/token.ts'],
  'scripts/release.ts': [],
});

const communitiesIn = async (files, input) =>
  (await open(folderWith(files))).graphCommunities(input);
const namesIn = async (files) => (await communitiesIn(files)).communities.map(({ name }) => name);

test('files that use each other form a community, named for its folder', async () => {
  const { communities, modularity, loose } = await communitiesIn(SHOP);
  expect(communities).toMatchObject([
    {
      name: 'billing',
      id: 'src/billing/invoice.ts',
      files: expect.arrayContaining(['src/billing/charge.ts']),
      centralSymbols: ['src/billing/tax.ts::tax', 'src/billing/invoice.ts::invoice'],
      uses: [{ id: 'src/search/query.ts', weight: expect.closeTo(Math.SQRT2) }],
    },
    { name: 'search', uses: [] },
  ]);
  // Eight ties of weight two within folders, and one of weight one between them.
  expect(communities.map(({ cohesion }) => cohesion)).toEqual([0.952, 0.923]);
  expect(modularity).toBe(0.413);
  expect(loose).toEqual(['scripts/release.ts']);
});

test('tests and examples do not shape them, and a test joins the code that it is named after', async () => {
  const both = ['src/billing/tax.ts', 'src/billing/invoice.ts', 'src/search/rank.ts'];
  const more = code({
    'test/rank.test.ts': both,
    'test/checkout.test.ts': both,
    'test/nothing.test.ts': [],
    'examples/demo.ts': both,
  });
  const [plain, tested] = [await communitiesIn(SHOP), await communitiesIn({ ...SHOP, ...more })];
  expect(tested.communities.map(({ tests }) => tests)).toEqual([
    ['test/checkout.test.ts'],
    ['test/rank.test.ts'],
  ]);
  const communities = tested.communities.map((each) => ({ ...each, tests: [] }));
  expect({ ...tested, communities }).toEqual(plain);
});

test('the parts of one folder are named by the words of their files, and never alike', async () => {
  const flat = code({
    ...clique('app/feed_list.ts', 'app/feed_edit.ts', 'app/feed_icon.ts'),
    ...clique('app/session.ts', 'app/cookie.ts'),
  });
  expect(await namesIn(flat)).toEqual(['app: feed', 'app: cookie, session']);
  const twins = code({
    ...clique('src/db/open.ts', 'src/db/pool.ts'),
    ...clique('lib/db/close.ts', 'lib/db/lock.ts'),
  });
  expect(await namesIn(twins)).toEqual(['db (lib/db/close.ts)', 'db (src/db/open.ts)']);
});

test('an import of a Go package ties a file to what it takes, and an unnamed file to its package', async () => {
  const { communities, loose } = await communitiesIn({
    'go.mod': 'module example.com/shop\n',
    'tax/doc.go': '// Package tax has the rates.\npackage tax\n',
    'tax/rate.go': 'package tax\nfunc Rate() { table(); round() }\n',
    'tax/table.go': 'package tax\nfunc table() { round() }\n',
    'tax/round.go': 'package tax\nfunc round() {}\n',
    'cart/cart.go': 'package cart\nimport "example.com/shop/tax"\nfunc Sum() { tax.Rate() }\n',
    'cart/view.go': 'package cart\nfunc View() { Sum() }\n',
    'idle/doc.go': 'package idle\n',
    'idle/idle.go': 'package idle\nfunc Idle() {}\n',
  });
  expect(communities).toMatchObject([
    { name: 'tax', files: ['tax/rate.go', 'tax/round.go', 'tax/table.go', 'tax/doc.go'] },
    // The symbol and the import weigh one each, all on one file.
    { name: 'cart', uses: [{ id: 'tax/rate.go', weight: expect.closeTo(Math.SQRT2) }] },
  ]);
  expect(loose).toEqual(['idle/doc.go', 'idle/idle.go']);
});

test('the resolution sets how many there are', async () => {
  const count = async (resolution) =>
    (await communitiesIn(SHOP, { resolution })).communities.length;
  expect([await count(0.01), await count(1), await count(100)]).toEqual([1, 2, 7]);
  await expect(count(0)).rejects.toMatchObject({ code: 'invalid_input' });
});

test('a repository with no ties has none, and one of examples alone has theirs', async () => {
  expect(await communitiesIn({ 'README.md': '# Hi\n' })).toEqual({
    resolution: 1,
    modularity: 0,
    communities: [],
    loose: [],
  });
  expect(await namesIn(code(clique('examples/one.ts', 'examples/two.ts')))).toEqual(['examples']);
});

describe('the cache', () => {
  test('is filled by a question and not by a build, and keeps the latest few', async () => {
    const folder = repositoryWith(SHOP);
    const repo = await open(folder);
    await repo.graphBuild();
    expect(folder.has(CACHE)).toBe(false);
    const first = await repo.graphCommunities();
    expect(await repo.graphCommunities()).toEqual(first);
    expect(folder.list(CACHE)).toHaveLength(1);
    for (let resolution = 2; resolution <= 9; resolution++)
      await repo.graphCommunities({ resolution });
    expect(
      folder
        .list(CACHE)
        .map((name) => /-(\d)\./.exec(name)[1])
        .join(''),
    ).toBe('456789');
    expect(folder.git('status', '--porcelain')).toBe('');
  });

  test('is not used after an edit, or if it is damaged', async () => {
    const folder = repositoryWith(SHOP);
    const repo = await open(folder);
    const first = await repo.graphCommunities();
    folder.write({ [`${CACHE}/${folder.list(CACHE)[0]}`]: 'abcd{"communities":[]}' });
    expect(await repo.graphCommunities()).toEqual(first);
    folder.write(code({ 'scripts/release.ts': ['src/search/rank.ts'] }));
    expect((await repo.graphCommunities()).loose).toEqual([]);
  });

  test('is left alone if git tracks it', async () => {
    const folder = repositoryWith({ ...SHOP, '.codegenie/graph/graph.json': '{}' });
    expect((await (await open(folder)).graphCommunities()).communities).toHaveLength(2);
    expect(folder.has(CACHE)).toBe(false);
  });
});

test('communitiesOf places product code and tests', async () => {
  const { root } = folderWith({ ...SHOP, ...code({ 'rank.test.ts': ['src/search/rank.ts'] }) });
  const { signal } = new AbortController();
  const ports = (await wire({ root, env: cleanEnv() })).portsForCall(signal);
  const { of } = await withGraph(ports, signal, (current) => communitiesOf(current, ports));
  const search = { id: 'src/search/query.ts', name: 'search' };
  expect(['src/search/rank.ts', 'rank.test.ts', 'scripts/release.ts'].map(of)).toEqual([
    search,
    search,
    undefined,
  ]);
});
