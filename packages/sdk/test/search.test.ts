import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';
import { SHOP } from './shop.ts';

const ids = ({ results }) => results.map(({ id }) => id);

const repo = await open(
  repositoryWith({
    ...SHOP,
    'src/totals.ts': '// total total total\nexport const grandTotal = 1;\n',
  }),
);

describe('search', () => {
  test.each([
    ['total', 'src/cart.ts::Cart.total'],
    ['Cart.total', 'src/cart.ts::Cart.total'],
    ['`Cart.total()`', 'src/cart.ts::Cart.total'],
    ['./src/tax.ts:2:9', 'src/tax.ts::taxOf'],
    ['send_receipt', 'src/mail.ts::sendReceipt'],
    ['sending receipts', 'src/mail.ts::sendReceipt'],
    ['收据', 'src/mail.ts::sendReceipt'],
    ['tax.ts', 'src/tax.ts'],
    ['dispatching parcels', 'scripts/ship.rb'],
    ['never rounds', 'docs/adr/0001-round-late.md'],
    ['(charge)+[*', 'src/checkout.ts::charge'],
  ])('for %s finds %s first', async (query, id) => {
    expect(ids(await repo.search({ query }))[0]).toBe(id);
  });

  test('puts code ahead of a test that has more of the words, unless tests are asked for', async () => {
    const hooks = await open(
      repositoryWith({
        'hooks.ts': 'export function runHooks() {}\n',
        'hooks.test.ts': "test('runs the hooks in order', () => {});\n",
      }),
    );
    const first = async (query) => (await hooks.search({ query })).results[0].path;
    expect(await first('hooks run in order')).toBe('hooks.ts');
    expect(await first('test that hooks run in order')).toBe('hooks.test.ts');
  });

  test('gives the best line of each hit', async () => {
    expect((await repo.search({ query: 'negative amounts' })).results[0]).toMatchObject({
      name: 'taxOf',
      kind: 'function',
      path: 'src/tax.ts',
      line: 1,
      language: 'TypeScript',
      snippetLine: 2,
      snippet: expect.stringMatching(/^if \(amount < 0\)/),
    });
  });

  test('filters, and refuses a filter that no file passes', async () => {
    expect(ids(await repo.search({ query: 'cart', kind: 'class' }))).toEqual(['src/cart.ts::Cart']);
    expect(ids(await repo.search({ query: 'tax', path: 'docs' }))).toEqual(['docs/pricing.md']);
    expect(ids(await repo.search({ query: 'basket', path: '*.test.ts' }))).toHaveLength(1);
    expect(ids(await repo.search({ query: 'tax', language: 'md' }))).toEqual(['docs/pricing.md']);
    await expect(repo.search({ query: 'tax', language: 'rubby' })).rejects.toThrow(
      'Did you mean "Ruby"?',
    );
    await expect(repo.search({ query: 'tax', path: 'lib' })).rejects.toMatchObject({
      code: 'not_found',
    });
  });

  test('finds nothing where nothing matches, and refuses an empty query', async () => {
    expect(await repo.search({ query: 'zeppelin' })).toEqual({ results: [], total: 0 });
    expect((await repo.search({ query: 'q.'.repeat(200_000) })).total).toBe(0);
    await expect(repo.search({ query: ' ' })).rejects.toMatchObject({ code: 'invalid_input' });
  });
});

test('building the graph makes no index, an edit is read alone, and a damaged index is made again', async () => {
  const folder = repositoryWith(SHOP);
  const repo = await open(folder);
  await repo.graphBuild();
  const main = '.codegenie/graph/search/files-main.v1.bin';
  expect(folder.has(main)).toBe(false);
  await repo.search({ query: 'tax' });
  folder.write({ 'scripts/ship.rb': 'def launch_zeppelin\nend\n' });
  expect(ids(await repo.search({ query: 'zeppelin parcel' }))).toEqual(['scripts/ship.rb']);
  expect(
    repo.events.filter(({ event }) => event === 'search.updated').map(({ read }) => read),
  ).toEqual([Object.keys(SHOP).length, 1]);
  const right = await repo.search({ query: 'tax' });
  const bytes = readFileSync(folder.path(main));
  for (const damaged of [
    bytes.subarray(0, 5),
    Buffer.concat([bytes.subarray(0, -9), Buffer.alloc(9, 7)]),
  ]) {
    writeFileSync(folder.path(main), damaged);
    expect(await repo.search({ query: 'tax' })).toEqual(right);
  }
});

test('after any edits, the answers are those of an index that is built afresh', async () => {
  const word = fc.constantFrom('cart', 'taxRate', 'price', 'ship', 'mail');
  const text = fc
    .array(fc.tuple(word, word), { maxLength: 4 })
    .map((pairs) =>
      pairs.map(([a, b], at) => `export function ${a}${at}() {\n  return '${b}';\n}\n`).join(''),
    );
  // Some steps change so many files that the two segments are merged.
  const step = fc.record({
    first: fc.nat(20),
    count: fc.constantFrom(1, 3, 110),
    text: fc.option(text),
  });
  const folder = repositoryWith({ 'a.md': 'cart' });
  const repo = await open(folder);
  const ask = () => repo.search({ query: 'cart tax ship', limit: 500 });
  for (const steps of fc.sample(fc.array(step, { minLength: 3, maxLength: 3 }), {
    seed: 6,
    numRuns: 4,
  })) {
    for (const { first, count, text } of steps) {
      for (let at = first; at < first + count; at++)
        text === null
          ? rmSync(folder.path(`f${at}.ts`), { force: true })
          : folder.write({ [`f${at}.ts`]: text });
      await ask();
    }
    const updated = await ask();
    rmSync(folder.path('.codegenie/graph/search'), { recursive: true });
    expect(updated).toEqual(await ask());
  }
});
