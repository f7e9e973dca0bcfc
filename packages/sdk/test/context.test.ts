import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';
import { SHOP } from './shop.ts';

const paths = (all) => all.map(({ path }) => path);

const shop = repositoryWith(SHOP);
shop.write({ 'src/mail.ts': `${SHOP['src/mail.ts']}\n` });
shop.git('commit', '--all', '--message', 'Mend the bouncing newsletter');
const repo = await open(shop);

describe('context compile', () => {
  test('has the body, its neighbours, tests, pages and commands, each with a reason', async () => {
    const bundle = await repo.contextCompile({ goal: 'Cart.total counts each price twice' });
    expect(bundle.relevantFiles[0]).toMatchObject({ path: 'src/cart.ts', score: 1 });
    expect(bundle.markdown).toContain(
      '  /** Adds up the prices, with tax. */\n  total(): number {\n',
    );
    expect(bundle.relevantTests.map(({ name }) => name)).toEqual(['an empty basket costs nothing']);
    expect(paths(bundle.relevantDocs)).toEqual(['docs/pricing.md']);
    expect(paths(bundle.relevantDecisions)).toEqual(['docs/adr/0001-round-late.md']);
    expect(bundle.recommendedCommands.at(-1).command).toMatch(/test/);
    expect(bundle.markdown).toContain('function taxOf(amount: number): number');
    expect(bundle.markdown).toContain('function charge(cart: Cart): string');
    expect(bundle).toMatchObject({ contextTruncated: false, omitted: [] });
  });

  test.each([
    [
      'a stack frame',
      'It crashes\n    at taxOf (/srv/app/src/tax.ts:2:9)',
      'src/tax.ts',
      'stack trace',
    ],
    [
      'a message',
      'Refunds fail\nError: the amount -3 must not be negative',
      'src/tax.ts',
      'a message',
    ],
    ['a path', 'Tidy src/checkout.ts', 'src/checkout.ts', 'the goal names it'],
    ['a test', 'A basket that is empty costs something', 'src/cart.ts', 'src/cart.test.ts'],
    ['a past commit', 'The newsletter bounces', 'src/mail.ts', 'whose subject is like the goal'],
    ['a page by its name', 'Mend a typo in pricing.md', 'docs/pricing.md', 'the goal names it'],
    ['a name in a coloured log', '\x1b[31mtaxOf\x1b[0m fails', 'src/tax.ts', 'names taxOf'],
    ['Chinese', '收据没有发送', 'src/mail.ts', 'matches the goal'],
    [
      '100 KB of signs',
      `sendReceipt ${'(a+)+$ [.*\\ "x y z" a.b.c/'.repeat(4000)}`,
      'src/mail.ts',
      'names sendReceipt',
    ],
  ])('goes by %s', async (_, goal, path, reason) => {
    const { relevantFiles } = await repo.contextCompile({ goal });
    const best = relevantFiles.find(({ role }) => role !== 'test');
    expect(best.path).toBe(path);
    expect(best.reason.toLowerCase()).toContain(reason.toLowerCase());
  });

  test('starts from the files that are given, with a goal or without', async () => {
    const alone = await repo.contextCompile({ files: ['src/tax.ts,charge'] });
    expect(paths(alone.relevantFiles).slice(0, 3)).toEqual([
      'src/tax.ts',
      'src/checkout.ts',
      'src/cart.ts',
    ]);
    expect(alone.markdown).toContain('return amount * 0.2;');
    const both = await repo.contextCompile({ goal: 'send receipts', files: ['src/tax.ts'] });
    expect(paths(both.relevantFiles).slice(0, 2)).toEqual(['src/tax.ts', 'src/mail.ts']);
    await expect(repo.contextCompile({ files: ['src/taxx.ts'] })).rejects.toThrow('src/tax.ts');
  });

  test('with no goal gives a map', async () => {
    const { markdown, relevantFiles, relevantDocs } = await repo.contextCompile();
    expect(markdown).toContain('- `src/`: 5 files, mostly');
    expect(relevantFiles[0].symbols.map(({ name, shown }) => `${name} ${shown}`)).toEqual([
      'Cart signature',
      'Cart.total signature',
    ]);
    expect(paths(relevantDocs)).toEqual(['README.md']);
  });

  test('the map leaves out a closure that stays in its function', async () => {
    const folder = folderWith({
      'a.js': 'export function wrap() {\n  const fn = () => 1;\n  return fn();\n}\n',
    });
    const { relevantFiles } = await (await open(folder)).contextCompile();
    expect(relevantFiles[0].symbols.map(({ name }) => name)).toEqual(['wrap']);
  });

  test('says when nothing matches, and refuses an empty goal or a bad budget', async () => {
    const bundle = await repo.contextCompile({ goal: 'Inflate the zeppelin' });
    expect(bundle).toMatchObject({
      relevantFiles: [],
      recommendedCommands: [],
      markdown: expect.stringContaining('Nothing in the repository matches'),
    });
    const empty = folderWith({ goal: ' \n' }).path('goal');
    for (const input of [
      { goal: '' },
      { goal: ' \n' },
      { goalFile: empty },
      { budget: 'huge' },
      { budget: 10 },
      { budget: '2m' },
    ])
      await expect(repo.contextCompile(input)).rejects.toMatchObject({ code: 'invalid_input' });
  });

  test('takes a budget in thousands', async () => {
    expect((await repo.contextCompile({ goal: 'tax', budget: '1.5K' })).budget).toBe(1500);
  });

  test('impact takes a goal for the code that it most likely changes', async () => {
    const report = await repo.impact({ goal: 'taxOf rejects negative amounts' });
    expect(report.changedSymbols.map(({ name }) => name)).toEqual(['taxOf']);
    expect(paths(report.impactedTests)).toEqual(['src/cart.test.ts']);
    await expect(repo.impact({ goal: 'zeppelin' })).rejects.toMatchObject({ code: 'not_found' });
    await expect(repo.impact({ goal: 'tax', base: 'HEAD' })).rejects.toThrow('--base and --goal');
  });
});

test('the budget is never exceeded, and what is left out is said', async () => {
  const long = (name) =>
    `export function ${name}() {\n${'  weigh("```", 12345, "重量");\n'.repeat(150)}  return ${name}Freight;\n}\n`;
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, at) => [`src/parcel${at}.ts`, long(`weighParcel${at}`)]),
  );
  const repo = await open(repositoryWith(files));
  for (const budget of [300, 450, 1000, 2500]) {
    const bundle = await repo.contextCompile({
      goal: 'weighParcel3 gives the wrong freight',
      budget,
    });
    expect(bundle.tokens).toBeLessThanOrEqual(bundle.budget);
    expect(Buffer.byteLength(bundle.markdown) / 4).toBeLessThanOrEqual(bundle.tokens);
    expect(bundle).toMatchObject({
      contextTruncated: true,
      markdown: expect.stringContaining('## Left out'),
    });
    expect(bundle.relevantFiles[0].path).toBe('src/parcel3.ts');
  }
  const { relevantFiles, markdown } = await repo.contextCompile({
    goal: 'weighParcel3',
    budget: 'large',
  });
  expect(relevantFiles[0].symbols).toMatchObject([{ shown: 'body', line: 1, endLine: 153 }]);
  expect(markdown).toContain('````ts\nexport function weighParcel3');
});

test('no secret enters a bundle, a snippet or what is saved', async () => {
  const [hidden, token] = ['hunter2hunter2', `ghp_${'a1'.repeat(18)}`];
  const folder = repositoryWith({
    '.env': `DATABASE=${hidden}\n`,
    'config.yaml': `database:\n  password: ${hidden}\n`,
    'db.py': `def database(password="${hidden}"):\n    return "${token}"\n`,
    'db.go': `package db\n\nfunc Database() {\n\tpassword := "${hidden}"\n\ttoken := next()\n}\n`,
    'db.rs': `const DATABASE_PASSWORD: &str = "${hidden}";\n`,
  });
  folder.link('database.txt', '.env');
  const repo = await open(folder);
  const bundle = await repo.contextCompile({
    goal: `database password in .env, with ${token}`,
    files: ['config.yaml', 'db.py', 'db.go', 'db.rs'],
  });
  const said = JSON.stringify([
    bundle,
    await repo.search({ query: `database password ${hidden}` }),
    await repo.contextCompile(),
  ]);
  expect(bundle.markdown).toContain('\tpassword := [REDACTED]\n\ttoken := next()');
  expect(said).not.toMatch(new RegExp(`${hidden}|${token}|database.txt`));
  await expect(repo.contextCompile({ files: ['.env'] })).rejects.toThrow('never shown');
});

test('bundles are listed, shown, explained and deleted', async () => {
  const folder = repositoryWith(SHOP);
  const repo = await open(folder);
  await expect(repo.contextShow()).rejects.toThrow('No bundle is saved');
  const first = await repo.contextCompile({ goal: 'taxOf is wrong\nIn detail.' });
  const second = await repo.contextCompile();
  expect((await repo.contextList()).bundles.map(({ id, goal }) => [id, goal])).toEqual([
    [second.id, undefined],
    [first.id, 'taxOf is wrong'],
  ]);
  expect(await repo.contextShow({ id: first.id.split('-')[1] })).toEqual(first);
  expect((await repo.explainContext({ id: first.id })).markdown).toMatch(
    /1\. `src\/tax.ts`.*\n +- Points: .*names in the title/,
  );
  folder.write({ [`.codegenie/data/bundles/${second.id}.json`]: '{' });
  expect(await repo.contextList()).toMatchObject({
    bundles: [{ id: first.id }],
    unreadable: [second.id],
  });
  expect(await repo.contextDelete({ id: second.id })).toEqual({ deleted: second.id });
  await expect(repo.contextDelete({ id: '../impact' })).rejects.toMatchObject({
    code: 'not_found',
  });
  expect((await repo.contextShow()).id).toBe(first.id);
});

test('files beyond the number that the budget allows are said to be left out', async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`p${at}.rb`, 'parcel']));
  const bundle = await (await open(repositoryWith(files))).contextCompile({
    goal: 'parcel',
    budget: 'small',
  });
  expect([bundle.relevantFiles.length, bundle.omitted.length]).toEqual([9, 3]);
});

describe('the parts of a file that are shown', () => {
  const methods = (from) =>
    Array.from({ length: 20 }, (_, at) => `  def step${from + at}\n    rest\n  end\n\n`).join('');
  const tests = Array.from(
    { length: 14 },
    (_, at) => `#[test]\nfn negative_offset_${at}() {\n    parse("negative offset");\n}\n`,
  );
  const opened = open(
    repositoryWith({
      'vote.rb': `class Vote\n${methods(0)}  def unvote\n    drop\n  end\n\n${methods(20)}  def unvote_all\n    clear\n  end\nend\n`,
      'vote.js': 'export function ballot() {}\n',
      'spec/vote_spec.rb': 'describe Vote do\nend\n',
      'src/lib.rs': `pub fn parse(text: &str) {\n    // An offset.\n}\n${tests.join('')}`,
      'README.md': '# Log in with password=hunter2hunter2\n',
    }),
  );
  const compile = async (input) => (await opened).contextCompile(input);

  test('are its matching definitions, in a language with no symbols', async () => {
    const { markdown } = await compile({ goal: 'unvote fails' });
    expect(markdown).toContain('```rb\n  def unvote\n    drop\n  end\n```');
    expect(markdown).toContain('def unvote_all');
  });

  test('are all of a file that is given, if it fits', async () => {
    const { relevantFiles } = await compile({ files: ['vote.rb'] });
    expect(relevantFiles[0].symbols).toMatchObject([{ shown: 'body', line: 1, endLine: 169 }]);
  });

  test('are not its own tests, which have their section', async () => {
    const { relevantFiles, relevantTests } = await compile({ goal: 'a negative offset panics' });
    expect(relevantFiles[0].symbols.map(({ name }) => name)).toEqual(['parse']);
    expect(relevantTests[0].name).toMatch(/^negative_offset/);
  });

  test('bring no test of a namesake in another language', async () => {
    expect((await compile({ files: ['vote.js'] })).relevantTests).toEqual([]);
  });

  test('have no secret of a title', async () => {
    expect(JSON.stringify(await compile())).not.toContain('hunter2');
  });
});
