import { edited, impactOf, inShort } from './impact.ts';

const lock = (versions) =>
  JSON.stringify(
    {
      lockfileVersion: 3,
      packages: {
        '': {
          dependencies: { dayjs: '1', chalk: '5' },
          devDependencies: { eslint: '9', 'ts-plugin': '1' },
        },
        'node_modules/dayjs': { version: '1.0.0' },
        'node_modules/chalk': { version: '5.0.0', dependencies: { ansi: '1' } },
        'node_modules/ansi': { version: '1.0.0' },
        'node_modules/eslint': { version: '9.0.0' },
        'node_modules/ts-plugin': { version: '1.0.0' },
        ...Object.fromEntries(
          Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]),
        ),
      },
    },
    null,
    2,
  );

const manifest = {
  name: 'app',
  version: '1.0.0',
  type: 'module',
  dependencies: { dayjs: '^1.0.0', chalk: '^5.0.0' },
};

const APP = {
  'package.json': JSON.stringify(manifest, null, 2),
  'package-lock.json': lock({}),
  'tsconfig.json': '{}',
  'README.md': 'See [the clock](src/clock.ts).',
  'src/clock.ts': "import dayjs from 'dayjs';\nexport function now() {\n  return dayjs();\n}",
  'src/paint.ts': "import chalk from 'chalk';\nexport function paint() { return chalk.red(); }",
  'src/mail.ts': `export function mail(name) { return read(\`templates/\${name}.html\`); }
export function rates() { return read('data/rates.csv'); }`,
  'templates/welcome.html': '<p>Hello</p>',
  'data/rates.csv': '1',
  'native/fast.c': 'int a;',
  'test/clock.test.ts': "import { now } from '../src/clock';\nit('ticks', () => now());",
  'test/paint.test.ts':
    "import { paint } from '../src/paint';\nit('paints', () => paint(join('fixtures', 'colours', name)));",
  'test/mail.test.ts': "import { mail } from '../src/mail';\nit('mails', () => mail());",
  'test/__snapshots__/mail.test.ts.snap': 'a',
  'test/fixtures/colours/red/package.json': '{}',
};

const ALL = ['test/clock.test.ts?', 'test/mail.test.ts?', 'test/paint.test.ts?'];

test.each([
  ['one locked version', { 'package-lock.json': lock({ dayjs: '1.1.0' }) }, ['test/clock.test.ts']],
  [
    'what a dependency needs',
    { 'package-lock.json': lock({ ansi: '1.1.0' }) },
    ['test/paint.test.ts'],
  ],
  ['a linter', { 'package-lock.json': lock({ eslint: '9.1.0' }) }, []],
  ['a package that no file imports', { 'package-lock.json': lock({ 'ts-plugin': '1.1.0' }) }, ALL],
  ['a lockfile that cannot be read', { 'package-lock.json': '{' }, ALL],
  ['a range', { 'package.json': ['^5.0.0', '^6.0.0'] }, ['test/paint.test.ts']],
  ["the package's own version", { 'package.json': ['"1.0.0"', '"1.0.1"'] }, []],
  ['another setting of the manifest', { 'package.json': ['module', 'commonjs'] }, ALL],
  ["the compiler's settings", { 'tsconfig.json': '{ "strict": true }' }, ALL],
  ["a test runner's settings", { 'vitest.config.ts': 'export default {};' }, ALL],
  ['a snapshot', { 'test/__snapshots__/mail.test.ts.snap': 'b' }, ['test/mail.test.ts']],
  [
    'a fixture',
    { 'test/fixtures/colours/red/package.json': '{ "a": 1 }' },
    ['test/paint.test.ts?'],
  ],
  ['a template', { 'templates/welcome.html': ['Hello', 'Hi'] }, ['test/mail.test.ts?']],
  ['a deleted template', { 'templates/welcome.html': null }, ['test/mail.test.ts?']],
  ['data that no test reaches', { 'data/rates.csv': '2' }, []],
  ['code that is not read', { 'native/fast.c': 'int b;' }, ALL],
  ['a page', { 'README.md': ['clock]', 'time]'] }, []],
])('%s', async (_, edits, tests) => {
  const report = await impactOf(APP, edits);
  expect(report.tests).toEqual(tests);
  expect(report.widened.length > 0).toBe(tests === ALL);
});

test('a widening takes in the package and its dependents, and no other', async () => {
  const files = {
    'package.json': { private: true, workspaces: ['*'] },
    'a/package.json': { name: 'a', main: 'index.js' },
    'a/index.js': 'export function a() {}',
    'a/blob.bin': '\0a',
    'b/package.json': { name: 'b', dependencies: { a: '*' } },
    'b/b.test.js': "import 'a';",
    'c/package.json': { name: 'c' },
    'c/c.test.js': '',
    'd/package.json': { name: 'd', devDependencies: { b: '*' } },
    'd/d.test.js': '',
  };
  expect(await impactOf(files, { 'a/blob.bin': '\0b' })).toMatchObject({
    tests: ['b/b.test.js?', 'd/d.test.js?'],
    widened: [{ folder: 'a', path: 'a/blob.bin' }, { folder: 'b' }, { folder: 'd' }],
    risk: 'medium',
  });
});

test('in Go, a module that go.mod raises, test data and embedded files', async () => {
  const files = {
    'go.mod': 'module m\n\nrequire (\n\tgithub.com/x/y v1.0.0\n)\n',
    'a/a.go': 'package a\nimport "github.com/x/y/z"\nfunc A() { z.Z() }',
    'a/a_test.go': 'package a',
    'b/b.go': 'package b\n\n//go:embed pages/*\nvar pages FS',
    'b/b_test.go': 'package b',
    'b/pages/home.txt': 'a',
    'c/c_test.go': 'package c',
    'c/testdata/in.txt': 'a',
  };
  const testsOf = async (edits) => (await impactOf(files, edits)).tests;
  expect(await testsOf({ 'go.mod': ['v1.0.0', 'v1.1.0'] })).toEqual(['a/a_test.go']);
  expect(await testsOf({ 'b/pages/home.txt': 'b' })).toEqual(['b/b_test.go']);
  expect(await testsOf({ 'c/testdata/in.txt': 'b' })).toEqual(['c/c_test.go']);
});

test('docs, decisions and owners', async () => {
  const files = {
    ...APP,
    'docs/adr/0001-time.md': '# Time\n\nStatus: accepted\n\nSee `src/clock.ts`.',
    '.github/CODEOWNERS': '* @all\n/src/ @core\nsrc/clock.* @time @core\ntest/* @qa',
  };
  expect(
    await impactOf(files, {
      'src/clock.ts': ['dayjs()', 'dayjs(1)'],
      'src/paint.ts': ['red', 'blue'],
    }),
  ).toMatchObject({
    impactedDocs: [{ path: 'README.md', names: ['src/clock.ts'], isChanged: false }],
    impactedDecisions: [{ path: 'docs/adr/0001-time.md' }],
    owners: [
      { owner: '@core', changedFiles: ['src/clock.ts', 'src/paint.ts'] },
      { owner: '@time', changedFiles: ['src/clock.ts'] },
    ],
  });
});

test('a large change whose parts do not touch is worth splitting', async () => {
  const long = (name) =>
    `export function ${name}() {\n${Array.from({ length: 250 }, (_, at) => `  step(${at});`).join('\n')}\n}`;
  const { suggestedSplit } = await impactOf(APP, {
    'one/a.ts': long('a'),
    'one/b.ts': long('b'),
    'two/c.ts': long('c'),
  });
  expect(suggestedSplit).toEqual([
    { name: 'one', files: ['one/a.ts', 'one/b.ts'] },
    { name: 'two/c.ts', files: ['two/c.ts'] },
  ]);
});

test('a Django view concerns the tests that only send it a request', async () => {
  const files = {
    'shop/settings.py': 'ROOT_URLCONF = "shop.urls"\n',
    'shop/urls.py':
      'from django.urls import path\nfrom shop import views\nurlpatterns = [path("a/", views.a)]\n',
    'shop/views.py': 'def a(request):\n    return 1\n',
    'tests/test_pages.py': 'def test_page(client):\n    client.get("/a/")\n',
  };
  expect((await impactOf(files, { 'shop/views.py': ['1', '2'] })).tests).toEqual([
    'tests/test_pages.py?',
  ]);
});

test('a template leads to the code that returns its name, and widens if only a test names it', async () => {
  const { impact } = await edited({
    'templates/owners/list.html': '',
    'templates/parts/head.html': '',
    'pages.js': "export function list() {\n  return 'owners/list';\n}\n",
    'a.test.js': "it('a', () => expect(view).toBe('parts/head'));\n",
  });
  expect(inShort(await impact({ targets: ['templates/owners'] }))).toMatchObject({
    files: ['pages.js?'],
    widened: [],
  });
  expect((await impact({ targets: ['templates/parts'] })).widened).toHaveLength(1);
});

test('a test that is widened to leads on to the tests outside its folder that use it', async () => {
  const files = {
    'a/tests/setup.js': 'globalThis.ready = 1;\n',
    'a/tests/one.test.js': "export function check() {}\nit('one', check);\n",
    'b/tests/two.test.js':
      "import { check } from '../../a/tests/one.test.js';\nit('two', check);\n",
    'b/tests/three.test.js': "it('three', () => {});\n",
  };
  expect((await impactOf(files, { 'a/tests/setup.js': ['1', '2'] })).tests).toEqual([
    'a/tests/one.test.js?',
    'b/tests/two.test.js?',
  ]);
});

test('a test in another language that starts a widened test is affected too', async () => {
  const files = {
    'web/test/data.json': '1',
    'web/test/a.test.js': "it('a', () => {});\n",
    'py/tests/test_js.py': 'def test_js():\n    run(["node", "web/test/a.test.js"])\n',
  };
  expect((await impactOf(files, { 'web/test/data.json': '2' })).tests).toEqual([
    'py/tests/test_js.py?',
    'web/test/a.test.js?',
  ]);
});

test('a change to many files ranks no lower than that to one of them', async () => {
  const users = Array.from({ length: 5 }, (_, at) => [
    `lib/user${at}.js`,
    `import { core } from './core.js';\nexport function user${at}() {\n  core();\n}\n`,
  ]);
  const { impact } = await edited({
    'lib/core.js': 'export function core() {}\n',
    'a.test.js': "import { core } from './lib/core.js';\nit('a', () => core());\n",
    ...Object.fromEntries(users),
  });
  expect((await impact({ targets: ['lib/core.js'] })).risk).toBe('medium');
  expect((await impact({ targets: ['lib'] })).risk).toBe('medium');
});

test("a dictionary's key names no Python method, and a string for getattr does", async () => {
  const { impact } = await edited({
    'router.py': 'class Router:\n    def host(self):\n        return 1\n',
    'keyed.py': 'from router import Router\ndef f(a):\n    return Router, a["host"], [b"host"]\n',
    'named.py': 'from router import Router\ndef f(a):\n    return Router, getattr(a, "host")\n',
  });
  const { impactedFiles } = await impact({ targets: ['Router.host'] });
  const naming = impactedFiles.filter(({ reasons }) => reasons[0].how === 'names');
  expect(naming.map(({ path }) => path)).toEqual(['named.py']);
});
