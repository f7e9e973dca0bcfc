import { repositoryWith } from '../../../test/support/repository.ts';
import { useCases } from '../src/use-cases.ts';
import { open } from './open.ts';

const SHOP = {
  'README.md': 'The area is in square metres, unlike areas.\n',
  '.env': 'area=hidden\n',
  'yarn.lock': '# area\n',
  'src/shape.ts': `export interface Shape { area(): number }
export class Square implements Shape {
  constructor(readonly side: number) {}
  area() { return this.side ** 2; }
}
export class Tile extends Square {}
export class Framed extends Square {
  constructor() { super(1); }
  area() { return super.area() + 1; }
}
`,
  'src/sum.ts': `import chalk from 'chalk';
import { type Shape, Tile } from './shape';
export function sum(shape: Shape, other) {
  // Adds each area.
  return shape.area() + other.area() + other.area.length;
}
export function report() {
  chalk.red(Math.round(sum(new Tile(2), 'area')));
  return [1].map(count);
}
function count(n) { return n && count(n - 1); }
`,
  'src/index.ts': `export { sum } from './sum';
export { sum as add } from './sum';
`,
  'src/use.ts': `import { add } from './index';
const plus = add;
export const run = () => add() + plus();
`,
  'test/sum.test.ts': `import { sum } from '../src/sum';
describe('sums', () => { it('adds 1.5', () => sum()); });
function count() {}
`,
};

/** The SDK, with every answer checked against its schema. */
async function ask(files, options) {
  const folder = repositoryWith(files);
  const repo = await open(folder, options);
  const checked = Object.keys(useCases).map((name) => [
    name,
    async (input) => {
      const answer = await repo[name](input);
      expect((await useCases[name].load()).output.parse(answer)).toEqual(answer);
      return answer;
    },
  ]);
  return { ...repo, ...Object.fromEntries(checked), folder };
}

const shortId = (id) => id.split('::').at(-1);
const spots = (list) =>
  list.map(({ path, line, column, kind }) => `${path}:${line}:${column} ${kind}`);

let shop: Awaited<ReturnType<typeof ask>>;
beforeAll(async () => {
  shop = await ask(SHOP);
});

describe('targets', () => {
  const idOf = async (target, repo = shop) => (await repo.graphInspect({ target })).node.id;

  test.each([
    ['report', 'src/sum.ts::report'],
    ['Square.area', 'src/shape.ts::Square.area'],
    ['sum.ts::count', 'src/sum.ts::count'],
    ['./src/use.ts', 'src/use.ts'],
    ['shape.ts:4', 'src/shape.ts::Square.area'],
    ['src/sum.ts:8:3', 'src/sum.ts::report'],
    ['src/sum.ts:1', 'src/sum.ts'],
    ['chalk', 'npm:chalk'],
    ['adds 1.5', 'test/sum.test.ts::sums > adds 1.5'],
  ])('%s is %s', async (target, id) => expect(await idOf(target)).toBe(id));

  test('a path may be absolute', async () => {
    expect(await idOf(`${shop.folder.path('src/sum.ts')}::sum`)).toBe('src/sum.ts::sum');
  });

  test('an exact id wins over its namesakes', async () => {
    const repo = await ask({ 'a.ts': 'export const Id = 1;\nexport type Id = 1;\n' });
    expect([await idOf('a.ts::Id', repo), await idOf('Id#2', repo)]).toEqual([
      'a.ts::Id',
      'a.ts::Id#2',
    ]);
    await expect(idOf('Id', repo)).rejects.toMatchObject({ code: 'ambiguous' });
  });

  test('a package or a command goes by its name, unless the code has that name', async () => {
    const manifest = { name: '@shop/ui', scripts: { start: 'node a.js', lint: 'eslint' } };
    const repo = await ask({ 'package.json': manifest, 'a.js': 'function start() {}' });
    const ids = [await idOf('@shop/ui', repo), await idOf('lint', repo), await idOf('start', repo)];
    expect(ids).toEqual(['package.json::package:@shop/ui', 'package.json::lint', 'a.js::start']);
  });

  test('candidates are listed with product code first', async () => {
    await expect(idOf('count')).rejects.toThrow(/src\/sum.ts:11\n.*test\/sum.test.ts:3$/);
  });

  test.each([
    ['reprot', 'src/sum.ts::report'],
    ['quare.area', 'src/shape.ts::Square.area'],
    ['sum.ts::cuont', 'src/sum.ts::count'],
    ['src/shap.ts', 'src/shape.ts'],
    ['src/', 'That is a folder'],
    ['zzzzzzzz', 'graph status'],
  ])('%s is not found, with advice', async (target, advice) => {
    await expect(idOf(target)).rejects.toMatchObject({
      code: 'not_found',
      message: expect.stringContaining(advice),
    });
  });

  test('a file that is not read is said to be so', async () => {
    const files = { 'logo.png': new Uint8Array([0, 1]), 'old/a.ts': '', 'a.rb': 'def f; end' };
    const repo = await ask(files, { config: { exclude: ['old/'] } });
    await expect(idOf('logo.png', repo)).rejects.toThrow('skipped, or read only in part: binary');
    await expect(idOf('old/a.ts::f', repo)).rejects.toThrow('"exclude"');
    await expect(idOf('a.rb::f', repo)).rejects.toThrow('is not read');
  });
});

describe('inspect', () => {
  const callersOf = async (target) =>
    (await shop.graphInspect({ target })).callers.map(({ id, line, via }) => [
      shortId(id),
      line,
      via && shortId(via.id),
    ]);

  test('a method is also reached through what it implements, but not through super', async () => {
    expect(await callersOf('Square.area')).toEqual([
      ['Framed.area', 9, undefined],
      ['sum', 5, 'Shape.area'],
    ]);
    expect(await callersOf('Framed.area')).toEqual([['sum', 5, 'Shape.area']]);
  });

  test('a constructor is called through the subclasses that inherit it', async () => {
    expect(await callersOf('Square.constructor')).toEqual([
      ['Framed.constructor', 8, undefined],
      ['report', 8, 'Tile'],
    ]);
    expect(await callersOf('Framed.constructor')).toEqual([]);
  });

  test('it gives both lines of a call, and the calls that are not resolved', async () => {
    const { callees, tests } = await shop.graphInspect({ target: 'sum' });
    expect(callees).toMatchObject([{ name: 'area', path: 'src/shape.ts', line: 1, useLines: [5] }]);
    expect(tests).toMatchObject([{ name: 'adds 1.5' }]);
    const { unresolved } = await shop.graphInspect({ target: 'Shape.area' });
    expect(unresolved).toEqual([
      { from: 'src/sum.ts::sum', path: 'src/sum.ts', line: 5, column: 31, name: 'area' },
    ]);
  });

  test('it shows no secret', async () => {
    const repo = await ask({
      '.env': 'A=b',
      'a.ts': "export function f() {\r\n  const password = 'open sesame';\r\n}",
    });
    repo.folder.link('notes.txt', '.env');
    const sourceOf = async (target) => (await repo.graphInspect({ target })).source?.text;
    expect(await sourceOf('f')).toBe('export function f() {\n  const password = [REDACTED];\n}');
    expect([await sourceOf('.env'), await sourceOf('notes.txt')]).toEqual([undefined, undefined]);
  });
});

describe('refs', () => {
  test('a method comes with its family, and the rest apart', async () => {
    const { refs, unresolved, textMatches } = await shop.graphRefs({ symbol: 'Square.area' });
    expect(spots(refs)).toEqual([
      'src/shape.ts:4:3 definition',
      'src/shape.ts:1:26 override',
      'src/shape.ts:9:3 override',
      'src/shape.ts:9:25 call',
      'src/sum.ts:5:16 call',
    ]);
    expect(spots(unresolved)).toEqual(['src/sum.ts:5:31 call', 'src/sum.ts:5:46 reference']);
    expect(spots(textMatches)).toEqual([
      'README.md:1:5 text',
      'src/sum.ts:4:16 comment',
      'src/sum.ts:8:42 string',
    ]);
  });

  test('uses under another name are left out', async () => {
    expect(spots((await shop.graphRefs({ symbol: 'sum' })).refs)).toEqual([
      'src/sum.ts:3:17 definition',
      'src/sum.ts:8:24 call',
      'src/index.ts:1:10 export',
      'src/index.ts:2:10 export',
      'test/sum.test.ts:1:10 import',
      'test/sum.test.ts:2:47 call',
    ]);
  });

  test('an entry of __all__ is a reference, and no mere string', async () => {
    const repo = await ask({
      'a.py': "__all__ = ['go']\ndef go(): pass\n",
      'b.py': 'from a import go as run\nrun()\n',
    });
    const { refs, textMatches } = await repo.graphRefs({ symbol: 'go' });
    expect(refs.map(({ path, line, column }) => [path, line, column])).toEqual([
      ['a.py', 2, 5],
      ['a.py', 1, 13],
      ['b.py', 1, 15],
    ]);
    expect(textMatches).toEqual([]);
  });
});

describe('path', () => {
  const wayOf = async (from, to, repo = shop) =>
    (await repo.graphPath({ from, to })).steps.map(
      ({ kind, to, line }) => `${line} ${kind} ${shortId(to)}`,
    );

  test.each([
    ['report', 'Framed.area', ['8 call sum', '5 call Shape.area', '9 dispatch Framed.area']],
    ['report', 'Square.constructor', ['8 call Tile', '3 constructor Square.constructor']],
    ['report', 'sum.ts::count', ['9 value count']],
    ['use.ts', 'chalk', ['1 import src/index.ts', '1 import src/sum.ts', '1 import npm:chalk']],
  ])('from %s to %s', async (from, to, way) => expect(await wayOf(from, to)).toEqual(way));

  test('it goes through a handler and a property, and prefers calls to values', async () => {
    const repo = await ask({
      'app.py': `from flask import Flask
app = Flask('a')
def save(): pass
class Cart:
    @property
    def total(self): save()
@app.get('/cart')
def show(cart: Cart):
    print(save)
    return cart.total
`,
    });
    expect(await wayOf('GET /cart', 'save', repo)).toEqual([
      '7 handler show',
      '10 getter Cart.total',
      '6 call save',
    ]);
  });

  test('no path is an answer', async () => {
    const answer = await shop.graphPath({ from: 'sum', to: 'report' });
    expect(answer).toMatchObject({ found: false, reverseExists: true, unresolved: [] });
  });
});

test('flow says where it stops, and why', async () => {
  const flowTo = async (depth) =>
    (await shop.graphFlow({ symbol: 'report', depth })).steps.map(({ depth, name, stop }) =>
      `${depth} ${name} ${stop ?? ''}`.trim(),
    );
  expect(await flowTo(2)).toEqual([
    '1 red external',
    '1 round builtin',
    '1 sum',
    '2 area implementations',
    '2 area unresolved',
    '1 Tile',
    '2 constructor',
    '1 map builtin',
    '1 count',
    '2 count recursion',
  ]);
  expect(await flowTo(1)).toContain('1 sum depth');
});

describe('cycles', () => {
  const loopsOf = async (repo, input) =>
    (await repo.graphCycles(input)).cycles.map(({ loop }) =>
      loop.map(({ path, line }) => `${path}:${line}`),
    );

  test('type-only and deferred imports count only when asked', async () => {
    const repo = await ask({
      'a/package.json': { name: 'a' },
      'a/a.ts': "import '../b/b';\nimport './c';\nexport type A = 1;",
      'a/c.ts': "export const load = () => import('./a');",
      'b/package.json': { name: 'b' },
      'b/b.ts': "import type { A } from '../a/a';",
    });
    expect(await loopsOf(repo, {})).toEqual([]);
    expect(await loopsOf(repo, { deferred: true })).toEqual([['a/a.ts:2', 'a/c.ts:1']]);
    expect(await loopsOf(repo, { among: 'packages', typeOnly: true })).toEqual([
      ['a/a.ts:1', 'b/b.ts:1'],
    ]);
  });

  test('taking a module from a Python package does not depend on the package', async () => {
    const repo = await ask({
      'p/__init__.py': 'from . import a\nX = 1\n',
      'p/a.py': 'from . import b\n',
      'p/b.py': '',
    });
    expect(await loopsOf(repo, {})).toEqual([]);
    repo.folder.write({ 'p/a.py': 'from . import b, X\n' });
    expect(await loopsOf(repo, {})).toEqual([['p/__init__.py:1', 'p/a.py:1']]);
  });

  test('what a Python module imports only as a program is deferred', async () => {
    const repo = await ask({
      'a.py': 'import b\n',
      'b.py': 'if __name__ == "__main__":\n    import a\n',
    });
    expect(await loopsOf(repo, {})).toEqual([]);
    expect(await loopsOf(repo, { deferred: true })).toEqual([['a.py:1', 'b.py:2']]);
  });

  test('recursion is a cycle of calls', async () => {
    expect(await loopsOf(shop, { among: 'calls', tests: false })).toEqual([['src/sum.ts:11']]);
  });
});

describe('export', () => {
  test('the stream has the nodes and then the edges, and both ends of each', async () => {
    const { nodes, edges } = await shop.graphExport();
    const pieces = [];
    await shop.stream('graphExport', {}, { write: (piece) => void pieces.push(piece) });
    expect(
      pieces
        .join('')
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      ...nodes.map((node) => ({ type: 'node', ...node })),
      ...edges.map((edge) => ({ type: 'edge', ...edge })),
    ]);
    const ids = new Set(nodes.map(({ id }) => id));
    expect(edges.filter(({ from, to }) => !ids.has(from) || !ids.has(to))).toEqual([]);
    expect(ids).toContain('npm:chalk');
  });

  test("a repository's text stays text in a picture", async () => {
    const repo = await ask({
      'a.test.ts': "function f_g() {}\nit('\"] <b> `_x_` &lt; \\\\', () => f_g());",
    });
    const draw = async (format) => (await repo.graphExport({ target: 'f_g', format })).picture;
    expect(await draw('mermaid')).toContain(
      'n0["f_g<br>a.test.ts"]\n  n1["#34;#93; #60;b#62; #96;#95;x#95;#96; #38;lt#59; #92;<br>a.test.ts"]\n  n1 --> n0',
    );
    expect(await draw('dot')).toContain('n1 [label="\\"] <b> `_x_` &amp;lt; \\\\\\na.test.ts"]');
  });

  test('a picture is capped, and needs a target', async () => {
    const { nodes, picture } = await shop.graphExport({
      target: 'sum',
      format: 'dot',
      maxNodes: 2,
    });
    expect([nodes.length, picture]).toEqual([2, expect.stringContaining('more, not drawn')]);
    await expect(shop.graphExport({ format: 'dot' })).rejects.toMatchObject({
      code: 'invalid_input',
    });
  });
});

test('gather reports the graph once there is one, and keeps it current', async () => {
  const repo = await ask({ 'a.ts': 'export function a() {}\n' });
  expect((await repo.gather()).graph).toBeUndefined();
  expect(repo.folder.has('.codegenie/graph')).toBe(false);
  await repo.graphBuild();
  expect((await repo.gather()).graph).toMatchObject({ files: 1, symbols: 1 });
  repo.folder.write({ 'b.ts': "import './gone';\nexport function b() {}\n" });
  expect((await repo.gather()).graph).toMatchObject({ files: 2, symbols: 2, missingImports: 1 });
  expect((await repo.graphStatus()).unresolvedImports).toMatchObject([
    { path: 'b.ts', name: './gone' },
  ]);
});

describe('idioms', () => {
  const idioms = ask({
    'codes.js': `const codes = { FULL: create(), MAX: 3 };
function Reply() {}
Reply.prototype.send = function () {};
module.exports = codes;`,
    'use.js': "const { FULL, MAX } = require('./codes');\nFULL(MAX);",
    'Cargo.toml': '[package]\nname = "a"',
    'src/lib.rs': `pub struct Router;
const _: () = { impl Router { fn call() {} } };
#[cfg(test)] mod tests { fn app() { super::Router::call(); } }
fn serve() { Router::call(); get(); }
mod made;
use made::get;`,
    'src/made.rs': 'handler!(get);',
    'p/__init__.py': 'def show(): pass',
    'p/other.py': 'def show(): pass',
    'home.jsp': '<% a(); %>',
  });

  test('the members of an object that is given to module.exports are symbols', async () => {
    const { refs } = await (await idioms).graphRefs({ symbol: 'MAX' });
    expect(refs.map(({ path, line }) => `${path}:${line}`)).toEqual([
      'codes.js:1',
      'use.js:1',
      'use.js:2',
    ]);
  });

  test('a method may be named through its prototype', async () => {
    const { node } = await (await idioms).graphInspect({ target: 'Reply.prototype.send' });
    expect(node.id).toBe('codes.js::Reply.send');
  });

  test("`const _` is in no id, and a module's own tests call after its product code", async () => {
    const { node, callers } = await (await idioms).graphInspect({ target: 'call' });
    expect([node, ...callers].map(({ id }) => shortId(id))).toEqual([
      'Router.call',
      'serve',
      'tests.app',
    ]);
  });

  test("a Python package's own function comes before those of its modules", async () => {
    const { node } = await (await idioms).graphInspect({ target: 'p.show' });
    expect(node.id).toBe('p/__init__.py::show');
  });

  test('a name that a macro may generate is said to be one', async () => {
    await expect((await idioms).graphInspect({ target: 'a::get' })).rejects.toThrow(
      'A macro may generate the get that src/lib.rs:4 calls.',
    );
  });

  test('code that is not read goes by the name of its own language', async () => {
    const { unreadLanguages } = await (await idioms).graphStatus({});
    expect(unreadLanguages).toEqual([{ language: 'Java Server Pages', files: 1 }]);
  });
});
