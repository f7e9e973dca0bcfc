import {
  build,
  builtinProbes,
  deployment,
  entryPoints,
  frameworks,
  runProbe,
  tests,
  workspaces,
} from './index.ts';

const json = JSON.stringify;
const factsOf = async (probe, files) => (await runProbe(probe, files)).schemaSlice;
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

const monorepo = {
  'package.json': json({
    description: 'A shop.',
    packageManager: 'pnpm@10.0.0',
    scripts: { test: 'turbo test' },
  }),
  'pnpm-workspace.yaml': 'packages: [apps/*, packages/*, examples/*]',
  'apps/web/package.json': json({
    name: 'web',
    scripts: { 'build:css': 'postcss', build: 'next build', clean: 'rm -r .next' },
    dependencies: { next: '15.0.0', ui: 'workspace:*' },
  }),
  'packages/ui/package.json': json({
    name: 'ui',
    version: '1.0.0',
    main: 'index.js',
    devDependencies: { vite: '^6.0.0', vitest: '^3.0.0' },
  }),
  'examples/vue/package.json': json({ name: 'example', dependencies: { vue: '^3.0.0' } }),
  'test/fixtures/broken/package.json': '{',
  'node_modules/left/package.json': json({ name: 'left' }),
};

test('an empty repository has no facts, and every probe is sure of that', async () => {
  for (const probe of builtinProbes) {
    expect(await runProbe(probe, {})).toMatchObject({ confidence: 'high', warnings: [] });
  }
});

test('workspaces lists the most used packages first, and leaves fixtures unread', async () => {
  const { schemaSlice, rawArtifacts, warnings } = await runProbe(workspaces, monorepo);
  expect(schemaSlice).toEqual({
    about: { description: 'A shop.', source: 'package.json' },
    workspaces: [{ tool: 'pnpm', source: 'pnpm-workspace.yaml', packages: 4 }],
    packages: [
      { ecosystem: 'npm', source: 'package.json' },
      { name: 'ui', version: '1.0.0', ecosystem: 'npm', source: 'packages/ui/package.json' },
      { name: 'web', ecosystem: 'npm', source: 'apps/web/package.json', dependsOn: ['ui'] },
      { name: 'example', ecosystem: 'npm', source: 'examples/vue/package.json', place: 'example' },
    ],
    unreadFixtures: 1,
  });
  expect([rawArtifacts.unread, warnings]).toEqual([['test/fixtures/broken'], []]);
});

test('build gives the main commands of each package, with a task file leading its folder', async () => {
  const facts = await factsOf(build, {
    ...monorepo,
    Makefile: 'test:\n\tpnpm test\n',
    '.nvmrc': '22\n',
  });
  expect(facts.commands).toEqual([
    { path: '.', source: 'Makefile', test: 'make test' },
    {
      path: '.',
      source: 'package.json',
      install: 'pnpm install',
      build: 'pnpm --recursive run build',
      test: 'pnpm run test',
    },
    { path: 'apps/web', source: 'apps/web/package.json', build: 'pnpm run build' },
  ]);
  expect(facts.allCommands).toContainEqual({
    purpose: 'other',
    command: 'pnpm run clean',
    runs: 'rm -r .next',
    source: 'apps/web/package.json',
    path: 'apps/web',
  });
  expect(facts.tools).toContainEqual({ name: 'pnpm', version: '10.0.0', source: 'package.json' });
  expect(facts.runtimes).toEqual([{ name: 'node', version: '22', source: '.nvmrc' }]);
});

test.each([
  [['cmd/other'], 'go run ./cmd/other'],
  [['cmd/other', 'cmd/shop'], 'go run ./cmd/shop'],
  [['cmd/other', 'examples/hello'], 'go run ./cmd/other'],
  [['cmd/a', 'cmd/b'], undefined],
])('among the programs %j, the one to run is %s', async (folders, run) => {
  const programs = folders.map((folder) => [`${folder}/main.go`, 'package main\nfunc main() {}\n']);
  const { commands } = await factsOf(build, {
    'go.mod': 'module example.test/shop\n',
    'package.json': json({ name: 'tooling' }),
    ...Object.fromEntries(programs),
  });
  expect(Object.fromEntries(commands.map((each) => [each.source, each.run]))).toEqual({
    'go.mod': run,
  });
});

test('entry points put programs before libraries', async () => {
  const files = {
    ...monorepo,
    'api/go.mod': 'module api\n',
    'api/main.go': 'package main\nfunc main() {}\n',
  };
  expect((await factsOf(entryPoints, files)).entryPoints).toMatchObject([
    { kind: 'main', target: 'api/main.go', command: 'go run .', package: 'api/go.mod' },
    { kind: 'library', target: 'packages/ui/index.js', package: 'packages/ui/package.json' },
  ]);
});

test("frameworks come from the product's own manifests", async () => {
  const gradle = { 'api/build.gradle': "plugins { id 'org.springframework.boot' }" };
  expect((await factsOf(frameworks, { ...monorepo, ...gradle })).frameworks).toEqual([
    { name: 'Next.js', kind: 'web', range: '15.0.0', source: 'apps/web/package.json' },
    { name: 'Spring Boot', kind: 'web', source: 'api/build.gradle' },
    {
      name: 'Vite',
      kind: 'bundler',
      range: '^6.0.0',
      source: 'packages/ui/package.json',
      dev: true,
    },
  ]);
});

test('test runners show in dependencies, scripts and configuration', async () => {
  const { runners } = await factsOf(tests, {
    'package.json': json({ scripts: { test: 'node --import tsx --test' }, jest: {} }),
    'api/go.mod': 'module api\n',
    'web/vitest.config.ts': '',
    'examples/a/cypress.config.js': '',
  });
  expect(runners).toEqual([
    { name: 'jest', source: 'package.json', config: ['package.json'] },
    { name: 'node:test', source: 'package.json' },
    { name: 'go test', source: 'api/go.mod' },
    { name: 'vitest', source: 'web/vitest.config.ts', config: ['web/vitest.config.ts'] },
  ]);
});

test("test files are those that their language's runners take", async () => {
  const found = [
    'a/test/router.js',
    'b/__tests__/cart.test.ts',
    'cart_test.go',
    'src/test/java/CartTest.java',
    'tests/cli.rs',
    'tests/test_cart.py',
  ];
  const { rawArtifacts } = await runProbe(tests, {
    ...empty(
      ...found,
      'a/test/support/server.js',
      'b/__tests__/setup-data.ts',
      'tests/conftest.py',
    ),
    ...empty(
      'src/main/java/SpeedTest.java',
      'src/plain.rs',
      'test/fixtures/a.test.js',
      'e2e/app/a.test.js',
    ),
    'e2e/app/package.json': '{}',
    'z/lib.rs': 'mod tests {\n    #[tokio::test]\n    async fn works() {}\n}\n',
  });
  expect(rawArtifacts.files).toEqual([...found, 'z/lib.rs']);
});

test('a Java package named example is not an example', async () => {
  const facts = await factsOf(entryPoints, {
    'build.gradle': "plugins { id 'java' }",
    'src/main/java/com/example/App.java':
      'package com.example;\nclass App {\n  public static void main(String[] args) {}\n}\n',
  });
  expect(facts.entryPoints.map(({ kind, place }) => [kind, place])).toEqual([['main', undefined]]);
});

test('a script that does less or more than its purpose is not the main command', async () => {
  const scripts = {
    'build-and-deploy': 'make && scp a b:',
    'dev:db:reset': 'prisma migrate reset',
    test: 'jest --watch',
    'test:ci': 'jest',
    'test:code': 'eslint .',
    'test:typecheck': 'tsc',
    prettier: 'prettier .',
  };
  expect((await factsOf(build, { 'package.json': json({ scripts }) })).commands).toEqual([
    {
      path: '.',
      source: 'package.json',
      install: 'npm install',
      test: 'npm run test:ci',
      lint: 'npm run test:code',
      typecheck: 'npm run test:typecheck',
    },
  ]);
});

test("pip's install command also installs what the tests need", async () => {
  const files = { 'requirements.txt': 'flask\n', 'requirements-dev.txt': 'pytest\n' };
  expect((await factsOf(build, files)).commands).toMatchObject([
    { install: 'pip install -r requirements.txt -r requirements-dev.txt', test: 'pytest' },
  ]);
});

test('entry points that no manifest names are found by convention', async () => {
  const facts = await factsOf(entryPoints, {
    'api/requirements.txt': 'fastapi\n',
    'api/app/main.py': 'app = FastAPI()\n',
    'lib/package.json': json({ name: 'lib' }),
    'lib/index.js': '',
    'vote/requirements.txt': 'flask\n',
    'vote/app.py': 'if __name__ == "__main__":\n    run()\n',
    'web/package.json': json({ name: 'web', main: 'server.js' }),
    'web/server.js': '',
  });
  expect(facts.entryPoints.map(({ kind, target, command }) => [kind, target, command])).toEqual([
    ['main', 'api/app/main.py', undefined],
    ['main', 'vote/app.py', 'python app.py'],
    ['main', 'web/server.js', 'node server.js'],
    ['library', 'lib/index.js', undefined],
  ]);
});

test('a Compose file of any name is known by its content', async () => {
  const { compose } = await factsOf(deployment, {
    'dev/stack.yml': 'services:\n  db:\n    image: postgres\n',
    'config/services.yml': 'services:\n  mailer:\n    options:\n      image: logo.png\n',
  });
  expect(compose).toEqual([
    { source: 'dev/stack.yml', services: [{ name: 'db', image: 'postgres' }] },
  ]);
});

test.each([
  ['a|b "c"', ['{x,y}/*', '!y/old'], []],
  ['.', ['{x,y}/*', '!y/old', `${'[a]+'.repeat(12)}b`, `${'*a'.repeat(12)}*b`], []],
  [
    '.',
    ['{x,y}/*', '!y/old', `${'a'.repeat(70_000)}*`],
    ['package.json: a workspace glob is too complex to match'],
  ],
])('no folder name or glob upsets the members of a workspace %#', async (root, globs, warnings) => {
  const paths = ['x/one', 'y/two', 'y/old', 'a'.repeat(60)];
  const inRoot = (path) => (root === '.' ? path : `${root}/${path}`);
  const output = await runProbe(workspaces, {
    [inRoot('package.json')]: json({ workspaces: globs }),
    ...Object.fromEntries(
      paths.map((path) => [inRoot(`${path}/package.json`), json({ name: path })]),
    ),
  });
  expect([output.schemaSlice.workspaces[0].packages, output.warnings]).toEqual([3, warnings]);
});
