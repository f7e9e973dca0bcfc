import { commandsFor, quickFor, reportFor } from './test-commands.ts';

const CASE = "it('works', () => {});";
const TWO = { '*test/a.test.js': CASE, 'test/b.test.js': CASE };
const withScripts = (scripts, more = TWO) => ({ 'package.json': { scripts }, ...more });
const importing = (module) => `import { it } from '${module}';\n${CASE}`;
const NPX = 'npx --no-install';
const A = 'test/a.test.js';

describe("a package's scripts", () => {
  test.each([
    ['jest --watchAll --coverage -c j.json test', `${NPX} jest -c j.json --runTestsByPath ${A}`],
    ['jest --selectProjects a b -u', `${NPX} jest --selectProjects a b --runTestsByPath ${A}`],
    ['jest --testPathPattern test -w $CORES', `${NPX} jest --runTestsByPath ${A}`],
    ['react-scripts test', `${NPX} react-scripts test --watchAll=false --runTestsByPath ${A}`],
    [
      'node --experimental-vm-modules node_modules/jest/bin/jest.js',
      `node --experimental-vm-modules node_modules/jest/bin/jest.js --runTestsByPath ${A}`,
    ],
    [
      'export TZ=UTC; cross-env NODE_OPTIONS="$NODE_OPTIONS --a --b" HERE=$PWD jest',
      `TZ=UTC NODE_OPTIONS='--a --b' ${NPX} jest --runTestsByPath ${A}`,
    ],
    ['dotenv -e .env.test -- jest', `${NPX} dotenv -e .env.test -- jest --runTestsByPath ${A}`],
    ['tsc && vitest watch --project u* --ui', `${NPX} vitest run ${A} --project 'u*'`],
    ['nyc -r text mocha -r esm -w "test/**/*.js"', `${NPX} mocha -r esm ${A}`],
    ['node --import tsx --test --watch test/*.js', `node --import tsx --test ${A}`],
    [
      `jest --config 'a; touch $(x)' --env "a' b;c" > log`,
      `${NPX} jest --env 'a'\\'' b;c' --runTestsByPath ${A}`,
    ],
    ['DB_PASSWORD=hunter2hunter2 jest', 'npm run test'],
    ['ava', 'npm run test'],
    ['./run-tests.sh', 'npm run test'],
  ])('%s', async (script, command) => {
    expect(await commandsFor(withScripts({ test: script }))).toEqual([command]);
  });

  test('are followed into each other, even in a circle', async () => {
    const scripts = {
      test: 'run-s lint check:*',
      lint: 'npm test',
      'check:all': 'A=1 npm run --silent base -- --exit',
      base: 'mocha -R dot',
    };
    expect(await commandsFor(withScripts(scripts))).toEqual([
      `A=1 ${NPX} mocha -R dot --exit ${A}`,
    ]);
  });

  test('each get the files that are theirs', async () => {
    const scripts = { test: 'jest', 'test:e2e': 'jest -c e2e.json', 'test:web': 'playwright test' };
    const files = {
      ...TWO,
      '*test/c.e2e-spec.ts': CASE,
      '*test/d.spec.ts': importing('@playwright/test'),
      '*test/e.test.js': importing('node:test'),
    };
    expect(await commandsFor(withScripts(scripts, files))).toEqual([
      `${NPX} jest --runTestsByPath ${A}`,
      `${NPX} jest -c e2e.json --runTestsByPath test/c.e2e-spec.ts`,
      'npm run test:web',
      'node --test test/e.test.js',
    ]);
  });

  test('run whole when the tests must first be compiled', async () => {
    const files = { '*test/a.test.ts': CASE, 'test/b.test.ts': CASE };
    const scripts = { test: 'tsc && mocha dist/test' };
    expect(await commandsFor(withScripts(scripts, files))).toEqual(['npm run test']);
  });

  test('may be missing', async () => {
    const placeholder = { test: 'echo "Error: no test specified" && exit 1' };
    const report = await reportFor(withScripts(placeholder));
    expect(report).toMatchObject({ recommendedCommands: [], unrunnableTests: [A] });
    const broken = await reportFor({ 'package.json': '{ "scripts', ...TWO });
    expect(broken.unrunnableTests).toEqual([A]);
    expect(await commandsFor({ 'vitest.config.ts': '', ...TWO })).toEqual([
      `${NPX} vitest run ${A}`,
    ]);
  });
});

test.each([
  [{ 'pnpm-lock.yaml': '' }, 'pnpm exec'],
  [{ 'yarn.lock': '' }, 'yarn run'],
  [{ 'package.json': { packageManager: 'yarn@4.1.0' } }, 'yarn run -T -B'],
  [{ 'bun.lock': '{}' }, 'bun x --no-install'],
])('a member of a workspace with %j runs in its folder', async (root, start) => {
  const files = {
    ...root,
    'my app/package.json': { scripts: { test: 'vitest' } },
    '*my app/-a.test.js': CASE,
    'my app/b.test.js': CASE,
  };
  expect(await commandsFor(files)).toEqual([`(cd 'my app' && ${start} vitest run ./-a.test.js)`]);
});

test('a test of types, which vitest may not run, does not fail the run', async () => {
  const files = { '*a.test-d.ts': CASE, 'b.test.ts': CASE };
  expect(await commandsFor(withScripts({ test: 'vitest' }, files))).toEqual([
    `${NPX} vitest run a.test-d.ts --passWithNoTests`,
  ]);
});

test('a file that jest may not take for a test does not fail the run', async () => {
  const files = { '*test/a.js': CASE, 'test/b.js': CASE };
  expect(await commandsFor(withScripts({ test: 'jest' }, files))).toEqual([
    `${NPX} jest --passWithNoTests --runTestsByPath test/a.js`,
  ]);
});

test("a member without a runner is run by the root's", async () => {
  const files = { 'p/package.json': { name: 'p' }, '*p/a.test.js': CASE, 'b.test.js': CASE };
  expect(await commandsFor(withScripts({ test: 'vitest' }, files))).toEqual([
    `${NPX} vitest run p/a.test.js`,
  ]);
});

test.each([
  [{ '.mocharc.yml': 'spec: test/*.js\ncheckLeaks: true' }, `--no-config --check-leaks ${A}`],
  [{ '.mocharc.json': { spec: 'test', require: ['a'] } }, `--no-config --require=a ${A}`],
  [{ 'package.json': { mocha: { spec: 'test', color: false } } }, `--no-package --no-color ${A}`],
  [{ '.mocharc.yml': 'reporter: spec' }, A],
  [{ '.mocharc.js': "module.exports = { spec: 'test' };" }, ''],
])('mocha is kept from adding the spec of %j', async (config, args) => {
  expect(await commandsFor({ ...config, ...TWO })).toEqual([`${NPX} mocha ${args}`.trim()]);
});

describe('the whole suite', () => {
  const many = (count, star) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [
        `${star}${'t'.repeat(200)}/${at}${star.length}.test.js`,
        CASE,
      ]),
    );

  test('is run when nearly all of it is affected, or the line is too long', async () => {
    const scripts = { test: 'mocha --exit "**/*.test.js"' };
    const whole = [`${NPX} mocha --exit '**/*.test.js'`];
    expect(await commandsFor(withScripts(scripts, { ...many(9, '*'), ...many(1, '') }))).toEqual(
      whole,
    );
    expect(await commandsFor(withScripts(scripts, { ...many(50, '*'), ...many(50, '') }))).toEqual(
      whole,
    );
  });

  test('is not run for files that it leaves out', async () => {
    const { recommendedCommands } = await reportFor(withScripts({ test: 'mocha' }, many(50, '*')));
    expect(recommendedCommands.map(({ files }) => files)).toEqual([1, 25, 25]);
  });
});

test.each([
  ["it('a (b)', () => {});", " -t '(a \\(b\\))$'"],
  ["it.each([1])('adds %i up', () => {});", " -t '(adds .* up)$'"],
  ["test('outer', (t) => { t.test('inner', () => {}); });", " -t '(outer)$'"],
  ['it(title, () => {});', ''],
])('the quick command for %s', async (code, filter) => {
  const files = {
    'a.test.js': `import { f } from './f.js';\n${code.replace('{}', '{ f(); }')}`,
    'f.js': 'export function f() {}',
  };
  expect(await quickFor(withScripts({ test: 'jest' }, files), 'f.js::f')).toBe(
    `${NPX} jest --runTestsByPath a.test.js${filter}`,
  );
});

test('borp is run as node:test, and tstyche by its script', async () => {
  const files = {
    '*test/a.test.js': "require('./cases.js');",
    '*test/a.tst.ts': "import { expect } from 'tstyche';",
  };
  const { recommendedCommands } = await reportFor(
    withScripts({ test: 'borp && npm run test:types', 'test:types': 'tstyche' }, files),
  );
  expect(recommendedCommands.map(({ command, reason }) => [command, reason])).toEqual([
    ['node --test test/a.test.js', '1 affected test file'],
    ['npm run test:types', 'The whole suite, since its 1 affected file cannot be run apart'],
  ]);
});

test.each([
  [{}, `${NPX} vitest run p/${A}`],
  [{ 'p/vitest.config.js': "import all from '../vitest.config.js';" }, `${NPX} vitest run p/${A}`],
  [{ 'p/vite.config.js': 'export default {};' }, `(cd p && ${NPX} vitest run ${A})`],
])("a package that inherits vitest's projects is tested from above (%#)", async (own, command) => {
  const files = {
    'package.json': { scripts: { test: 'vitest' }, devDependencies: { vitest: '4' } },
    'vitest.config.ts': "export default { test: { projects: ['p'] } };",
    'p/package.json': { scripts: { test: 'vitest run' } },
    [`*p/${A}`]: importing('vitest'),
    'p/test/b.test.js': importing('vitest'),
  };
  expect(await commandsFor({ ...files, ...own })).toEqual([command]);
});
