import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { npm } from './index.ts';

async function read(files) {
  const texts = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);
  const source = openSource(memorySnapshot(Object.fromEntries(texts)));
  expect(source.matching(npm.projectFiles)).toEqual(source.files);
  return { ...(await npm.readProject(source)), warnings: source.warnings() };
}

async function lone(manifest, files = {}) {
  return (await read({ 'package.json': manifest, ...files })).packages[0];
}

async function workspaceByPackage(files) {
  const { packages } = await read(files);
  return Object.fromEntries(packages.map(({ path, workspace }) => [path, workspace ?? 'none']));
}

const source = 'package.json';

test('reads a package that stands alone', async () => {
  const manifest = {
    name: '@acme/tool',
    version: '1.0.0',
    description: 'A tool',
    bin: './cli.js',
    main: 'lib/index.js',
    engines: { node: '>=20', npm: '>=10' },
    volta: { node: '22.1.0', extends: '../base.json' },
    devEngines: { runtime: [{ name: 'bun' }] },
    scripts: { test: 'jest' },
    dependencies: { jsonwebtoken: '^9.0.0', old: 'npm:@acme/core@1' },
    optionalDependencies: { watcher: '' },
    peerDependencies: { view: '*' },
    devDependencies: { view: '2.0.0' },
    jest: {},
    eslintConfig: {},
  };
  expect(await lone(manifest, { 'package-lock.json': {} })).toStrictEqual({
    ecosystem: 'npm',
    name: '@acme/tool',
    version: '1.0.0',
    description: 'A tool',
    path: '.',
    manifest: source,
    tools: [{ name: 'npm', version: '>=10', source }],
    runtimes: [
      { name: 'node', version: '>=20', source },
      { name: 'bun', source },
      { name: 'node', version: '22.1.0', source },
    ],
    dependencies: [
      { name: 'jsonwebtoken', range: '^9.0.0', scope: 'runtime' },
      { name: '@acme/core', alias: 'old', range: '1', scope: 'runtime' },
      { name: 'watcher', scope: 'optional' },
      { name: 'view', range: '*', scope: 'peer' },
      { name: 'view', range: '2.0.0', scope: 'dev' },
    ],
    commands: [
      { purpose: 'install', command: 'npm install', source },
      { purpose: 'test', command: 'npm run test', runs: 'jest', source },
    ],
    entryPoints: [
      { kind: 'bin', name: 'tool', target: 'cli.js', source },
      { kind: 'library', target: 'lib/index.js', source },
    ],
    configures: ['eslint', 'jest'],
  });
});

test.each([
  [
    { packageManager: 'pnpm@9.1.0+sha512.ab' },
    'yarn.lock',
    { name: 'pnpm', version: '9.1.0', source },
  ],
  [
    { devEngines: { packageManager: { name: 'bun', version: '^1' } } },
    'yarn.lock',
    { name: 'bun', version: '^1', source },
  ],
  [{ volta: { yarn: '1.22.0' } }, 'yarn.lock', { name: 'yarn', version: '1.22.0', source }],
  [{ packageManager: 'rm -rf@1' }, 'bun.lockb', { name: 'bun', source: 'bun.lockb' }],
  [{}, '.npmrc', { name: 'npm', source }],
])('finds the package manager of %j beside %s', async (manifest, file, manager) => {
  expect((await lone(manifest, { [file]: '' })).tools).toEqual([manager]);
});

test('lists scripts by purpose, plainest first, without hooks or the placeholder', async () => {
  const names = [
    'my task',
    'build:docs',
    'prebuild',
    'build',
    'preview',
    'prepare',
    'postinstall',
    '//',
  ];
  const scripts = {
    ...Object.fromEntries(names.map((name) => [name, 'true'])),
    test: 'echo "Error: no test specified" && exit 1',
  };
  const { commands } = await lone({ scripts }, { 'bun.lock': '' });
  expect(commands.map(({ command }) => command)).toEqual([
    'bun install',
    'bun run build',
    'bun run build:docs',
    'bun run preview',
    "bun run 'my task'",
  ]);
});

test.each([
  [{ exports: './a.js', main: 'b.js' }, ['library a.js']],
  [
    { exports: { types: './a.d.ts', import: { types: './a.d.mts', default: './a.mjs' } } },
    ['library a.mjs'],
  ],
  [{ exports: { './b': './b.js', '.': [{ browser: './c.js' }, './a.js'] } }, ['library a.js']],
  [{ exports: { './b': './b.js' }, main: 'a.js' }, []],
  [{ module: 'a.mjs', bin: { b: 'bin/b' } }, ['bin bin/b', 'library a.mjs']],
  [{ main: 'server.js', scripts: { start: 'node ./server.js' } }, ['main server.js']],
  [{ main: 'server.js', scripts: { start: 'node .' } }, ['main server.js']],
])('finds the entry points of %j', async (manifest, expected) => {
  const { entryPoints } = await lone(manifest);
  expect(entryPoints.map(({ kind, target }) => `${kind} ${target}`)).toEqual(expected);
});

describe('workspaces', () => {
  const named = { name: 'some' };

  test('members inherit the tools, and only the root installs', async () => {
    const { workspaces, packages } = await read({
      'package.json': { packageManager: 'pnpm@10.0.0' },
      'pnpm-workspace.yaml': 'packages: [a]',
      'turbo.json': {},
      'a/package.json': { scripts: { build: 'tsc' } },
      'b/package.json': named,
      'b/pnpm-lock.yaml': '',
    });
    expect(workspaces).toEqual([{ tool: 'pnpm', path: '.', source: 'pnpm-workspace.yaml' }]);
    expect(packages[1].tools).toEqual([
      { name: 'pnpm', version: '10.0.0', source },
      { name: 'turbo', source: 'turbo.json' },
    ]);
    expect(packages.map(({ commands }) => commands.map(({ command }) => command))).toEqual([
      ['pnpm install', 'pnpm --recursive run build'],
      ['pnpm run build'],
      ['pnpm install --ignore-workspace'],
    ]);
  });

  test('globs decide membership, and a fixture counts only when listed', async () => {
    expect(
      await workspaceByPackage({
        'pnpm-workspace.yaml': "packages: ['./libs/**', 'fixtures/a/', '.ci', '!**/old/**']",
        '.ci/package.json': named,
        'libs/a/package.json': named,
        'libs/a/node_modules/b/package.json': named,
        'libs/.cache/package.json': named,
        'libs/old/package.json': named,
        'fixtures/a/package.json': named,
        'fixtures/b/package.json': named,
        'esm/package.json': { type: 'module' },
      }),
    ).toEqual({
      '.ci': 'pnpm-workspace.yaml',
      'fixtures/a': 'pnpm-workspace.yaml',
      'libs/.cache': 'none',
      'libs/a': 'pnpm-workspace.yaml',
      'libs/old': 'none',
    });
  });

  test('one repository holds several', async () => {
    const { workspaces } = await read({
      'web (old)/package.json': { workspaces: { packages: ['*'] } },
      'web (old)/yarn.lock': '',
      'web (old)/a/package.json': named,
      'tools/lerna.json': { npmClient: 'yarn' },
      'tools/packages/a/package.json': named,
      'solo/package.json': named,
      'solo/pnpm-workspace.yaml': 'strictPeerDependencies: true',
    });
    expect(workspaces).toEqual([
      { tool: 'lerna', path: 'tools', source: 'tools/lerna.json' },
      { tool: 'yarn', path: 'web (old)', source: 'web (old)/package.json' },
    ]);
  });

  test.each([
    ['yarn@4.0.0', source],
    ['yarn@1.22.0', 'none'],
  ])("under %s, a member's member belongs to %s", async (packageManager, expected) => {
    const found = await workspaceByPackage({
      'package.json': { packageManager, workspaces: ['a'] },
      'a/package.json': { workspaces: ['b', '../a'] },
      'a/b/package.json': named,
    });
    expect(found['a/b']).toBe(expected);
  });

  test('a bad manifest or glob costs only its own facts', async () => {
    const { packages, warnings } = await read({
      'package.json': { workspaces: ['*', '*a*a*a*a*a*b', '+(a|aa)b'] },
      'a/package.json': '[]',
      'b/package.json': {
        name: 'b',
        scripts: 3,
        dependencies: { constructor: 'catalog:toString' },
      },
    });
    expect(packages.map(({ path }) => path)).toEqual(['.', 'b']);
    expect(warnings).toEqual([
      'a/package.json: not a JSON object',
      'package.json: a workspace glob is too complex to match',
    ]);
  });
});

describe('dependencies between packages', () => {
  async function dependencyOn(packageManager, dependencies, files = {}, root = {}) {
    const { packages } = await read({
      'package.json': { packageManager, workspaces: ['app', 'lib'], ...root },
      'app/package.json': { dependencies },
      'lib/package.json': { name: 'lib', version: '1.2.0' },
      ...files,
    });
    return packages[1].dependencies[0];
  }

  const prerelease = { 'lib/package.json': { name: 'lib', version: '2.0.0-rc.1' } };

  test.each([
    ['npm@10', '^1.0.0', true, {}],
    ['npm@10', '^2.0.0', false, {}],
    ['npm@10', 'latest', false, {}],
    ['npm@10', 'npm:lib@^2', false, {}],
    ['npm@10', 'file:../lib', true, {}],
    ['npm@10', 'file:../lib.tgz', false, {}],
    ['npm@10', '*', true, prerelease],
    ['yarn@1', '*', false, prerelease],
    ['yarn@4', 'portal:../lib', true, {}],
    ['yarn@4', 'npm:^1.0.0', true, {}],
    ['yarn@4', '^1.0.0', false, { '.yarnrc.yml': 'enableTransparentWorkspaces: false' }],
    ['bun@1', '^1.0.0', true, {}],
    ['bun@1', '^1.0.0', false, { 'bunfig.toml': '[install]\nlinkWorkspacePackages = false' }],
    ['pnpm@8', '^1.0.0', true, {}],
    ['pnpm', '^1.0.0', true, { 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }],
    ['pnpm@9', '^1.0.0', false, {}],
    ['pnpm@9', '^1.0.0', true, { '.npmrc': 'link-workspace-packages = deep' }],
    ['pnpm@9', 'workspace:^', true, {}],
    ['pnpm@9', 'link:../lib', true, {}],
  ])('%s links %s: %s %j', async (manager, range, isLinked, files) => {
    const { local } = await dependencyOn(manager, { lib: range }, files);
    expect(local).toBe(isLinked ? 'lib/package.json' : undefined);
  });

  test.each(['workspace:lib@*', 'workspace:../lib'])('sees through the alias %s', async (other) => {
    expect(await dependencyOn('pnpm@9', { other })).toMatchObject({
      name: 'lib',
      alias: 'other',
      local: 'lib/package.json',
    });
  });

  test('an override decides what is linked', async () => {
    const root = { pnpm: { overrides: { lib: 'link:./lib' } } };
    expect(await dependencyOn('pnpm@9', { lib: '^5' }, {}, root)).toMatchObject({
      range: '^5',
      local: 'lib/package.json',
    });
  });

  test.each([
    [
      'pnpm@10',
      'catalog:',
      { 'pnpm-workspace.yaml': 'packages: [app]\ncatalog: {view: 3.10}' },
      {},
    ],
    ['yarn@4', 'catalog:next', { '.yarnrc.yml': 'catalogs: {next: {view: 3.10}}' }, {}],
    ['bun@1', 'catalog:', {}, { workspaces: { packages: ['app'], catalog: { view: '3.10' } } }],
  ])('%s resolves %s', async (manager, view, files, root) => {
    expect((await dependencyOn(manager, { view }, files, root)).range).toBe('3.10');
  });
});
