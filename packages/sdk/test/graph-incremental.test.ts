import fc from 'fast-check';
import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { readGraph } from './graph.ts';

const same = ({ nodes, edges, occurrences, looseEnds, health: { version: _, ...health } }) => ({
  nodes,
  edges,
  occurrences,
  looseEnds,
  health,
});

describe('after any changes, the graph is what a clean build gives', () => {
  /* Few names, so that files often define, hide and lose what others use. */
  const name = fc.constantFrom('a', 'b', 'C', 'D');
  const lineOf = (module, templates) =>
    fc
      .tuple(fc.constantFrom(...templates), name, name, module)
      .map(([template, x, y, from]) =>
        template.replaceAll('$x', x).replaceAll('$y', y).replaceAll('$m', from),
      );
  const script = lineOf(
    fc.constantFrom('./one', './two', './lib', './lib/one.js', '../one', '@/two', 'pkg'),
    [
      "import { $x } from '$m';",
      "import { $x } from '$m'; export const $y = $x;",
      "import * as $x from '$m'; $x.$y().a().b(); new $x.$y().a();",
      "import $x from '$m'; $x().$y();",
      "export * from '$m';",
      "export { $x as $y } from '$m';",
      "const $x = require('$m'); module.exports = $x.$y;",
      'export default $x;',
      'export function $x() { return new $y(); }',
      'export function $x<T>(v: T): T; export function $x() {}',
      'export class $x extends $y { a() { return this.b(); } }',
      'export class $x { a(): $y {} b() { return this; } }',
      'export interface $x extends $y { b(): $y }',
      'export const $x = { ...$y, a: () => $y() };',
      "it('$x', () => { $x($y).a(); new $y().b().a(); });",
      'function ($x {',
      '',
    ],
  );
  const python = lineOf(
    fc.constantFrom('one', 'two', 'app', 'app.one', '.', '.one', 'app.sub.two'),
    [
      'from $m import $x',
      'from $m import one as $x',
      'from $m import *',
      'import app.one; app.one.$x().a(); app.sub.two.$y()',
      '__all__ = ["$x"]',
      '$x = $y',
      'def $x(): return $y()',
      'class $x($y):\n    def a(self): return super().a().b()',
      'class $x:\n    def a(self) -> "$y": ...\n    def b(self): self.c = $y(); return self.c',
      '@fixture\ndef $x(): return $y()',
      'def test_it($x): $x.a(); $y().b().a()',
      '',
    ],
  );
  const text = (line) =>
    fc.array(line, { minLength: 2, maxLength: 6 }).map((lines) => lines.join('\n'));
  const SCRIPTS = [
    'one.ts',
    'one.js',
    'two.ts',
    'lib.ts',
    'lib/index.ts',
    'lib/one.ts',
    'lib/two.test.ts',
  ];
  const MODULES = [
    'one.py',
    'two.py',
    'conftest.py',
    'test_a.py',
    'app/__init__.py',
    'app/one.py',
    'app/sub/two.py',
  ];
  const file = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...SCRIPTS), text(script)) },
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...MODULES), text(python)) },
    fc.tuple(
      fc.constant('tsconfig.json'),
      fc
        .constantFrom('./*', './lib/*')
        .map((to) => JSON.stringify({ compilerOptions: { paths: { '@/*': [to] } } })),
    ),
    fc.constantFrom(
      ['package.json', '{"name":"pkg","exports":"./two.ts","scripts":{"test":"node one.js"}}'],
      ['package.json', '{"name":"pkg","exports":"./lib/one.ts"}'],
      ['package.json', '{ broken'],
      ['README.md', '[one](one.ts) `lib/one.ts`\n::: app.one.a'],
      ['two.ts', '\0binary'],
    ),
  );
  const path = fc.constantFrom(...SCRIPTS, ...MODULES, 'tsconfig.json', 'package.json');
  const change = fc.oneof(
    { weight: 2, arbitrary: fc.record({ write: file }) },
    {
      weight: 3,
      arbitrary: fc.record({ edit: fc.constantFrom(...SCRIPTS), at: fc.nat(6), line: script }),
    },
    {
      weight: 3,
      arbitrary: fc.record({ edit: fc.constantFrom(...MODULES), at: fc.nat(6), line: python }),
    },
    fc.record({ remove: path }),
    fc.record({ rename: path, to: path }),
    fc.record({ branch: fc.constantFrom('left', 'right') }),
  );

  function apply(repo, { write, edit, at, line, remove, rename, to, branch }) {
    if (write) repo.write({ [write[0]]: write[1] });
    if (edit && repo.has(edit))
      repo.write({
        [edit]: repo
          .read(edit)
          .split('\n')
          .toSpliced(at, at % 2, line)
          .join('\n'),
      });
    if (remove && repo.has(remove)) repo.remove(remove);
    if (rename && rename !== to && repo.has(rename)) {
      repo.write({ [to]: repo.read(rename) });
      repo.remove(rename);
    }
    if (branch) switchTo(repo, branch);
  }

  function switchTo(repo, branch) {
    repo.git('add', '--all');
    repo.git('commit', '--allow-empty', '--message', 'Change');
    repo.git('switch', ...(repo.git('branch', '--list', branch) ? [] : ['--create']), branch);
  }

  const copyOf = (repo) =>
    folderWith(
      Object.fromEntries(
        repo
          .filesIn('.')
          .filter((each) => !/^\.(git|codegenie)\//.test(each))
          .map((each) => [each, repo.read(each)]),
      ),
    );

  test('edits, renames, deletions, configuration and branches', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(file, { minLength: 20, maxLength: 24 }),
        fc.array(change, { minLength: 15, maxLength: 15 }),
        async (files, changes) => {
          const repo = repositoryWith(Object.fromEntries(files));
          await readGraph(repo);
          for (const each of changes) {
            apply(repo, each);
            expect(same(await readGraph(repo))).toEqual(same(await readGraph(copyOf(repo))));
          }
        },
      ),
      {
        seed: 3,
        numRuns: 20,
        endOnFailure: true,
      },
    ));
});

describe('an edit links only the files that can tell the difference', () => {
  const LIB =
    'export class Cart { total() { return 1; } }\nexport function make() { return new Cart(); }\nexport function other() {}';
  async function linkedAfter(text) {
    const repo = folderWith({
      'lib.ts': LIB,
      'index.ts': "export * from './lib';",
      'maker.ts': "import { make } from './index'; make().total();",
      'bystander.ts': "import { other } from './index'; other();",
    });
    await readGraph(repo);
    repo.write({ 'lib.ts': text });
    const { work, edges } = await readGraph(repo);
    return [
      work.linked,
      edges.filter(({ kind, from }) => kind === 'calls' && from === 'maker.ts').length,
    ];
  }

  test.each([
    ['a doc comment', `/** Moves every line. */\n${LIB}`, [1, 2]],
    ['a statement', LIB.replace('return new', 'log(); return new'), [1, 2]],
    ['a new export', `${LIB}\nexport function more() {}`, [1, 2]],
    ['another result', LIB.replace('new Cart()', '[]'), [2, 1]],
    ['a renamed method', LIB.replace('total', 'sum'), [2, 1]],
  ])('%s', async (_, text, expected) => expect(await linkedAfter(text)).toEqual(expected));
});

describe('linking one file again gives what linking all does', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
  const START = 'export class A { m() { return new A(); } end() {} }\nconst c0 = new A();\n';

  test.each([
    ['a long chain', lines(2000, (at) => `export const c${at + 1} = c${at};`), 'c2000'],
    [
      'a chain of chains',
      lines(100, (at) => `export const c${at + 1} = c${at}${'.m()'.repeat(20)};`),
      'c100',
    ],
    [
      'a chain above a cycle',
      `${lines(150, (at) => `function f${at}() { return f${(at + 1) % 150}(); }`)}\nconst d0 = f0() || c0;\n${lines(120, (at) => `export const d${at + 1} = d${at};`)}\nd120.end();`,
      'd120',
    ],
  ])('%s', async (_, code, last) => {
    const repo = folderWith({
      'a.ts': START + code,
      'b.ts': `import { ${last} } from './a'; ${last}.end();`,
    });
    const whole = await readGraph(repo);
    repo.write({ 'b.ts': `${repo.read('b.ts')} ` });
    expect(same(await readGraph(repo))).toEqual(same(whole));
    expect(whole.edges).toContainEqual(
      expect.objectContaining({ from: 'b.ts', to: 'a.ts::A.end' }),
    );
  });

  test('a member that is added to what a module spreads', async () => {
    const spreading = (name) =>
      `const api = {}; api.${name} = function () {}; module.exports = { ...api };`;
    const repo = folderWith({ 'a.js': spreading('a'), 'b.js': "require('./a').b();" });
    await readGraph(repo);
    repo.write({ 'a.js': spreading('b') });
    expect((await readGraph(repo)).edges).toContainEqual(
      expect.objectContaining({ from: 'b.js', to: 'a.js::api.b' }),
    );
  });
});
