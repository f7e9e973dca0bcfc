import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const SHOP = {
  'package.json': { name: 'shop', main: 'src/index.ts' },
  'src/index.ts': "export { total, tax } from './cart';\n",
  'src/cart.ts': `import { round } from './math';
export function total(items: number[]) {
  return round(sum(items));
}
export function tax(price: number) {
  return price / 5;
}
function sum(items: number[]) {
  return items.length;
}
`,
  'src/math.ts': 'export function round(n: number) {\n  return n;\n}\nexport const PI = 3;\n',
};

const edit = (path, from, to, files = SHOP) => {
  expect(files[path]).toContain(from);
  return { [path]: files[path].replace(from, to) };
};
const WITHOUT_SUM = edit(
  'src/cart.ts',
  'function sum(items: number[]) {\n  return items.length;\n}\n',
  '',
);
const ids = (all) => all.map(({ id }) => id);

async function save(repo, input) {
  const pieces = [];
  await repo.stream('graphExport', input, { write: (piece) => void pieces.push(piece) });
  return folderWith({ 'graph.jsonl': pieces.join('') }).path('graph.jsonl');
}

/** The diff with the working tree, after checking that two refs and two saved graphs give the same. */
async function diffOf(files, changes) {
  const folder = repositoryWith(files);
  const repo = await open(folder);
  const before = await save(repo, { forDiff: true });
  for (const [path, text] of Object.entries(changes))
    text === undefined ? folder.remove(path) : folder.write({ [path]: text });
  const diff = await repo.graphDiff({ before: 'HEAD' });
  const after = await save(repo, { forDiff: true });
  folder.git('add', '--all');
  folder.git('commit', '--message', 'Change');
  folder.git('checkout', 'HEAD~1');
  for (const input of [
    { before, after },
    { before: 'HEAD', after: '@{-1}' },
    { before: 'HEAD', after },
  ])
    expect({ ...(await repo.graphDiff(input)), before: diff.before, after: diff.after }).toEqual(
      diff,
    );
  return diff;
}

describe('graph diff', () => {
  test('takes moved lines and a new body for no change', async () => {
    const diff = await diffOf(SHOP, {
      'src/cart.ts': `\n\n// Prices.\n${SHOP['src/cart.ts'].replace('/ 5', '/ 4')}`,
    });
    expect(diff).toMatchObject({
      verdict: 'clean',
      score: 0,
      limits: [],
      symbols: { added: [], removed: [], moved: [] },
      edges: { added: [], removed: [] },
      publicApi: { added: [], removed: [], changed: [] },
    });
  });

  test('finds a deleted function that is still called', async () => {
    const diff = await diffOf(SHOP, WITHOUT_SUM);
    expect(diff.verdict).toBe('regression');
    expect(diff.dangling).toMatchObject([
      { from: 'src/cart.ts::total', line: 3, to: 'src/cart.ts::sum', possible: false },
    ]);
    expect(diff.edges.removed).toEqual([
      { kind: 'calls', from: 'src/cart.ts::total', to: 'src/cart.ts::sum' },
    ]);
  });

  test.each([
    ['Python', 'a.py', 'def gone():\n    pass\n', 'b.py', 'import a\ndef f():\n    a.gone()\n', ''],
    ['Go', 'a.go', 'func gone() {}\n', 'b.go', 'package a\nfunc f() { gone() }\n', 'package a\n'],
    ['Rust', 'src/a.rs', 'pub fn gone() {}\n', 'src/lib.rs', 'mod a;\nfn f() { a::gone(); }\n', ''],
    [
      'Java',
      'A.java',
      'class A { static void gone() {} }',
      'B.java',
      'class B { void f() { A.gone(); } }',
      '',
    ],
  ])('finds it in another file of %s', async (_, path, code, user, use, head) => {
    const manifests = { 'go.mod': 'module a\n', 'Cargo.toml': '[package]\nname = "a"\n' };
    const { dangling } = await diffOf(
      { ...manifests, [path]: head + code, [user]: use },
      { [path]: head + code.replace('gone', 'other') },
    );
    expect(dangling).toMatchObject([{ path: user, name: 'gone' }]);
  });

  test('does not take an unresolved namesake for what is gone', async () => {
    const files = {
      'a.ts': 'class A {\n  get() {}\n}\nfunction f(a: A, b) {\n  a.get();\n  b.get();\n}\n',
    };
    const diff = await diffOf(files, {
      'a.ts': 'class A {}\nfunction f(a: A, b) {\n  b.get();\n}\nfunction g(c) {\n  c.get();\n}\n',
    });
    expect(diff).toMatchObject({ verdict: 'clean', dangling: [] });
  });

  test('does not ask for the members of a class that nothing has any more', async () => {
    const use = (type) => `function f(a: ${type}) {\n  a.get();\n}\n`;
    const diff = await diffOf(
      { 'a.ts': `class A {\n  get() {}\n}\n${use('A')}` },
      { 'a.ts': use('any') },
    );
    expect(diff.dangling).toEqual([]);
  });

  test('tells imports that are broken from new ones, and leaves old ones out', async () => {
    const files = { ...SHOP, 'src/app.ts': "import './generated';\n" };
    const diff = await diffOf(files, {
      'src/math.ts': undefined,
      'src/app.ts': "import './generated';\nimport { nope } from './cart';\nimport 'react';\n",
    });
    expect(diff.verdict).toBe('regression');
    expect(diff.unresolvedImports.map(({ name, wasResolved }) => [name, wasResolved])).toEqual([
      ['nope', false],
      ['./math', true],
    ]);
  });

  test('is not misled by overloads that are numbered anew', async () => {
    const java = (first) => ({
      'A.java': `public class A {\n${first}  public void f(int a) { g(); }\n  public void f(String a) {}\n  void g() { f(""); }\n}\n`,
    });
    const diff = await diffOf(java(''), java('  public void f() {}\n'));
    expect(diff.symbols).toMatchObject({ added: [{ signature: 'public void f()' }], removed: [] });
    expect(diff.edges).toEqual({ added: [], removed: [] });
    expect(diff.publicApi.changed).toEqual([]);
  });

  test('finds a new cycle of imports, from the import that closes it', async () => {
    const diff = await diffOf(SHOP, { 'src/math.ts': `import './index';\n${SHOP['src/math.ts']}` });
    expect(diff.verdict).toBe('concerning');
    expect(diff.newCycles).toMatchObject([
      {
        size: 3,
        formerSize: 0,
        loop: [{ from: 'src/math.ts', line: 1 }, {}, { to: 'src/math.ts' }],
      },
    ]);
  });

  test('takes neither recursion, an import of types nor an old cycle for a new one', async () => {
    const [a, b] = [
      "import './b';\nexport function a() {}\n",
      "import './a';\nexport type B = 1;\n",
    ];
    const diff = await diffOf(
      { ...SHOP, 'a.ts': a, 'b.ts': b },
      {
        'a.ts': undefined,
        'c.ts': a,
        'b.ts': b.replace('./a', './c'),
        'src/math.ts':
          "import type { total } from './cart';\nexport function round(n: number) {\n  return round(n);\n}\n",
      },
    );
    expect(diff.newCycles).toEqual([]);
    expect(ids(diff.symbols.moved)).toEqual(['c.ts::a']);
  });

  test('tells what is removed from the public API, changed in it and added to it', async () => {
    const diff = await diffOf(SHOP, {
      'src/index.ts': "export { total } from './cart';\nexport { PI } from './math';\n",
      ...edit('src/cart.ts', 'total(items: number[])', 'total(items: number[], rate: number)'),
    });
    expect(diff.publicApi).toMatchObject({
      removed: [{ id: 'src/cart.ts::tax', isHidden: true }],
      changed: [{ id: 'src/cart.ts::total', formerSignature: expect.not.stringContaining('rate') }],
      added: [{ id: 'src/math.ts::PI' }],
    });
  });

  test('sees that a manifest no longer offers a file', async () => {
    const manifest = (exports) => ({ 'package.json': { name: 'shop', exports } });
    const diff = await diffOf(
      { ...SHOP, ...manifest({ '.': './src/index.ts', './math': './src/math.ts' }) },
      manifest({ '.': './src/index.ts' }),
    );
    expect(ids(diff.publicApi.removed)).toEqual(['src/math.ts::round', 'src/math.ts::PI']);
  });

  test('takes a move behind a barrel, or into a base class, for no change of the API', async () => {
    const files = {
      'package.json': { name: 'a', main: 'index.ts' },
      'index.ts': "export * from './a';\nexport * from './b';\n",
      'a.ts':
        'export function f() {}\nexport class A {}\nexport class B extends A {\n  m() {}\n}\n',
      'b.ts': 'export const b = 1;\n',
    };
    const diff = await diffOf(files, {
      'a.ts': 'export class A {\n  m() {}\n}\nexport class B extends A {}\n',
      'b.ts': 'export const b = 2;\nexport function f() {}\n',
    });
    expect(diff.publicApi).toMatchObject({ removed: [], changed: [] });
  });

  test('says what plain exports cannot tell, and does not call them clean', async () => {
    const folder = folderWith(SHOP);
    const repo = await open(folder);
    const before = await save(repo, {});
    folder.write(WITHOUT_SUM);
    const saved = folderWith({ after: await repo.graphExport() });
    const diff = await (await open(folderWith())).graphDiff({ before, after: saved.path('after') });
    expect(diff).toMatchObject({
      verdict: 'concerning',
      dangling: [{ line: 3, name: 'sum', possible: true }],
      limits: [expect.stringContaining('--for-diff')],
    });
  });

  test('refuses what is no ref and no whole graph', async () => {
    const repo = await open(repositoryWith(SHOP));
    const whole = await repo.graphExport({ forDiff: true });
    const files = folderWith({
      empty: '',
      other: { name: 'a' },
      sorted: '{"formatVersion":1,"type":"header"}\n',
      gathered: '[{"type":"header","formatVersion":1}]',
      cut: '{"type":"header","formatVersion":1}\n',
      newer: '{"type":"header","formatVersion":2}\n{"type":"new"}\n',
      torn: '{"type":"node","id":"a","kind":"file","name":"a","path":"a"}\n{"type":"no',
      part: { ...whole, nodes: whole.nodes.slice(2) },
    });
    const causes = {
      empty: 'is empty',
      other: 'nodes',
      sorted: 'its end is missing',
      gathered: 'its end is missing',
      cut: 'its end is missing',
      newer: 'version 2',
      torn: 'line 2',
      part: 'only a part',
      absent: 'does not exist',
    };
    for (const [name, cause] of Object.entries(causes))
      await expect(repo.graphDiff({ before: files.path(name) })).rejects.toThrow(cause);
    await expect(repo.graphDiff({ before: 'nope' })).rejects.toThrow('No commit is named "nope"');
    await expect(repo.graphDiff({ before: '--all' })).rejects.toThrow('is no ref');
    await expect(repo.graphExport({ target: 'tax', forDiff: true })).rejects.toThrow('no target');
  });
});
