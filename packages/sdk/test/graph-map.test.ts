import { repositoryWith } from '../../../test/support/repository.ts';
import { SHOP } from '../../../test/support/shop.ts';
import { open } from './open.ts';

const namesOf = ({ parts }) => parts.map(({ kind, name }) => `${kind} ${name}`).sort();
const tiesOf = ({ ties }) =>
  ties
    .map(({ from, to, weight, inCycle }) => `${from} > ${to} ${weight}${inCycle ? ' cycle' : ''}`)
    .sort();

let shop;
beforeAll(async () => {
  shop = await open(repositoryWith(SHOP));
});

test('the top has the packages, what each takes from the others, and their cycle', async () => {
  const level = await shop.graphMap();
  expect(namesOf(level)).toEqual([
    'file jest.config.js',
    'package @shop/cart',
    'package @shop/money',
    'package @shop/web',
  ]);
  expect(tiesOf(level)).toEqual([
    'packages/cart > packages/money 1 cycle',
    'packages/money > packages/cart 1 cycle',
    'packages/web > packages/cart 2',
  ]);
  expect(level.cycles).toEqual([['packages/cart', 'packages/money']]);
  expect(level.parts[0]).toEqual({
    id: 'packages/cart',
    kind: 'package',
    name: '@shop/cart',
    files: 2,
    symbols: 5,
    usedBy: 2,
    filesInCycles: 1,
  });
});

test('a package opens into its files, by its folder or its name, with its tests on request', async () => {
  const level = await shop.graphMap({ at: 'packages/cart' });
  expect(namesOf(level)).toEqual(['file src/cart.ts', 'file src/tax.ts']);
  expect(level.trail.map(({ name }) => name)).toEqual(['packages', '@shop/cart']);
  expect(await shop.graphMap({ at: '@shop/cart' })).toEqual(level);
  expect(namesOf(await shop.graphMap({ at: 'packages/cart', all: true }))).toContain(
    'file src/cart.test.ts',
  );
});

test('the root, by its path, is the top', async () => {
  expect(await shop.graphMap({ at: shop.root })).toEqual(await shop.graphMap());
});

test('a class opens into its members', async () => {
  const level = await shop.graphMap({ at: 'Cart' });
  expect(level.trail.map(({ name }) => name)).toEqual([
    'packages',
    '@shop/cart',
    'src',
    'cart.ts',
    'Cart',
  ]);
  expect(namesOf(level)).toEqual(['method net', 'method total']);
  expect(level.ties).toMatchObject([{ to: 'packages/cart/src/cart.ts::Cart.net', inCycle: false }]);
});

test('each file of product code is in one community, which opens into its files', async () => {
  const { parts } = await shop.graphMap({ by: 'communities' });
  const levels = await Promise.all(parts.map(({ id }) => shop.graphMap({ community: id })));
  expect(levels.flatMap((level) => level.parts.map(({ id }) => id)).sort()).toEqual([
    'jest.config.js',
    'packages/cart/src/cart.ts',
    'packages/cart/src/tax.ts',
    'packages/money/round.ts',
    'packages/web/pay.ts',
  ]);
});

test('what does not fit is one part, which the next offset opens', async () => {
  const files = Array.from({ length: 9 }, (_, at) => [`f${at}.py`, `import f${(at + 1) % 9}\n`]);
  const repo = await open(repositoryWith(Object.fromEntries(files)));
  const first = await repo.graphMap({ limit: 4 });
  expect(first.parts.at(-1)).toMatchObject({ kind: 'rest', name: '5 more', files: 5 });
  expect(first.cycles[0]).toHaveLength(9);
  const next = await repo.graphMap({ limit: 4, offset: first.nextOffset });
  expect(next.nextOffset).toBeUndefined();
  expect([...first.parts.slice(0, -1), ...next.parts].map(({ id }) => id)).toEqual(
    files.map(([path]) => path),
  );
});

test('a chain of lone folders goes by its first, and only a small file with no tie is set aside', async () => {
  const repo = await open(
    repositoryWith({
      ...Object.fromEntries(
        [
          'cli/src/org/x',
          'cli/src/org/y',
          'web/src/org/x',
          'web/src/org/y',
          'a.config',
          'b.config',
        ].map((path) => [`${path}.js`, '']),
      ),
      'large.js': Array.from({ length: 30 }, (_, at) => `function f${at}() {}\n`).join(''),
    }),
  );
  const level = await repo.graphMap();
  expect(namesOf(level)).toEqual(['file large.js', 'folder cli', 'folder web', 'rest 2 more']);
  expect(level.parts.map(({ id }) => id)).toContain('cli/src/org');
});

test('a Go type does not use an interface that it merely satisfies', async () => {
  const repo = await open(
    repositoryWith({
      'go.mod': 'module example.test/m\n',
      'low/low.go': 'package low\ntype File struct{}\nfunc (File) Flush() {}\n',
      'high/high.go':
        'package high\nimport "example.test/m/low"\ntype Sink interface{ Flush() }\nvar Out Sink = low.File{}\n',
    }),
  );
  expect(tiesOf(await repo.graphMap())).toEqual(['high/high.go > low/low.go 1']);
});

test('a repository with no code has an empty map, and an unknown place is an error', async () => {
  const repo = await open(repositoryWith({ 'README.md': '# Notes\n' }));
  expect(await repo.graphMap()).toEqual({ trail: [], parts: [], ties: [], cycles: [] });
  await expect(shop.graphMap({ at: 'packages/kart' })).rejects.toMatchObject({ code: 'not_found' });
  await expect(shop.graphMap({ community: 'none' })).rejects.toMatchObject({ code: 'not_found' });
});
