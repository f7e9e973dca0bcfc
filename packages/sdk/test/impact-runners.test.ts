import { impactOf } from './impact.ts';

const PROJECT = {
  'src/rate.js': 'export function rate() {\n  return 1;\n}\n',
  'src/ready.js': "import { rate } from './rate.js';\nglobalThis.rate = rate();\n",
  'src/app.js': "import './ready.js';\nexport function start() {}\n",
  'test/app.test.js': "import { start } from '../src/app.js';\nit('starts', () => start());\n",
  'test/plain.test.js': "it('has a rate', () => globalThis.rate);\n",
};
const EDIT = { 'src/rate.js': ['1', '2'] };
const exporting = (settings) => `export default {\n  ${settings},\n};\n`;

test.each([
  ['jest.config.js', exporting("setupFiles: ['<rootDir>/src/ready.js']")],
  ['config/jest.config.ci.js', exporting("rootDir: '..',\n  globalSetup: './src/ready'")],
  ['vitest.config.ts', exporting("setupFiles: [\n    resolve(here, 'src/ready.js'),\n  ]")],
  ['vite.config.js', `import { rate } from './src/rate.js';\n${exporting('rate: rate()')}`],
  ['.mocharc.yml', 'require:\n- src/ready.js\nexit: true\n'],
  ['package.json', { jest: { setupFilesAfterEnv: ['./src/ready.js'] } }],
  ['package.json', { scripts: { test: 'node --import ./src/ready.js --test' } }],
])('what %s has a runner load concerns all its tests (%#)', async (path, settings) => {
  expect((await impactOf({ ...PROJECT, [path]: settings }, EDIT)).tests).toEqual([
    'test/app.test.js',
    'test/plain.test.js?',
  ]);
});

test.each([
  ['jest.config.js', exporting("setupFiles: [],\n  coveragePathIgnorePatterns: ['src/ready.js']")],
  ['vitest.config.ts', exporting("alias: { ready: './src/ready.js' }")],
  ['package.json', { exports: { import: './src/ready.js' }, jest: {} }],
])('what %s only names concerns no more tests (%#)', async (path, settings) => {
  const { tests, files } = await impactOf({ ...PROJECT, [path]: settings }, EDIT);
  expect(tests).toEqual(['test/app.test.js']);
  expect(files).toEqual(['src/app.js', 'src/ready.js']);
});

test('shared settings concern the packages that import them', async () => {
  const files = {
    'shared/vitest.base.js': exporting("setupFiles: ['../scripts/quiet.js']"),
    'shared/package.json': { name: 'shared' },
    'scripts/quiet.js': 'console.log = 1;\n',
    'a/vitest.config.js': "export { default } from '../shared/vitest.base.js';\n",
    'a/a.test.js': "it('a', () => {});\n",
    'b/b.test.js': "it('b', () => {});\n",
  };
  for (const edit of [
    { 'scripts/quiet.js': ['1', '2'] },
    { 'shared/vitest.base.js': ['setupFiles', 'globalSetup'] },
  ])
    expect((await impactOf(files, edit)).tests).toEqual(['a/a.test.js?']);
});

test("a runner's settings do not depend on the tests that they choose", async () => {
  const files = {
    'jest.config.ci.mjs': exporting("testMatch: ['<rootDir>/e2e/tests/a*']"),
    'e2e/tests/a.test.js': 'start(1);\n',
  };
  expect((await impactOf(files, { 'e2e/tests/a.test.js': ['1', '2'] })).files).toEqual([]);
});

test.each([
  ['test/vite.config.test.js', "it('a', () => load('src/rate.js'));\n"],
  ['test/filter.test.js', "it('a', () => filter({ exclude: [load('src/rate.js')] }));\n"],
])('%s is a test, and no list of settings', async (path, text) => {
  expect((await impactOf({ ...PROJECT, [path]: text }, EDIT)).tests).toContain(`${path}?`);
});
