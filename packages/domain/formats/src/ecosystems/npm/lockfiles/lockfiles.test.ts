import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../../source.ts';
import { npm } from '../index.ts';

/** Each importer and locked package, with what it depends on; or the warnings, if there are any. */
async function read(path, content, manifests = {}) {
  const texts = Object.entries({ ...manifests, [path]: content }).map(([file, value]) => [
    file,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const source = openSource(memorySnapshot(Object.fromEntries(texts)));
  const { packages } = await npm.readProject(source);
  const format = npm.lockfiles.find(({ files }) => source.matching(files).includes(path));
  const graph = await format.read(source, path, packages);
  if (source.warnings().length > 0) return source.warnings();
  if (!graph) return undefined;

  const labels = new Map(
    graph.packages.map((one) => [one.id, `${one.name}@${one.version ?? one.range}`]),
  );
  expect(labels.size).toBe(graph.packages.length);
  const line = (label, targets) => [`${label}:`, ...targets.sort()].join(' ');
  return [
    ...graph.importers.map(({ manifest, dependencies }) =>
      line(
        manifest,
        dependencies.map(({ id, dev }) => labels.get(id) + (dev ? '(dev)' : '')),
      ),
    ),
    ...graph.packages.map(({ id, dependsOn }) =>
      line(
        labels.get(id),
        dependsOn.flatMap((one) => labels.get(one) ?? []),
      ),
    ),
  ].sort();
}

describe('one workspace, as each package manager locks it', () => {
  const root = {
    workspaces: ['app'],
    dependencies: { '@ui/kit': '^1.0.0', app: '^1.0.0' },
    devDependencies: { old: 'npm:tick_tock@^1.0.0' },
  };
  const app = { name: 'app', version: '1.0.0', dependencies: { tick_tock: '^3.0.0' } };
  const kit = { dependencies: { tick_tock: '^2.0.0' } };

  const packageLock3 = {
    lockfileVersion: 3,
    packages: {
      '': root,
      app,
      removed: { extraneous: true },
      'app/node_modules/tick_tock': { version: '3.0.0' },
      'node_modules/@ui/kit': { version: '1.0.0', ...kit },
      'node_modules/app': { resolved: 'app', link: true },
      'node_modules/old': { name: 'tick_tock', version: '1.0.0', dev: true },
      'node_modules/tick_tock': { version: '2.0.0' },
    },
  };
  const packageLock1 = {
    lockfileVersion: 1,
    dependencies: {
      '@ui/kit': {
        version: '1.0.0',
        requires: kit.dependencies,
        dependencies: { tick_tock: { version: '2.0.0' } },
      },
      app: { version: 'file:app', requires: app.dependencies },
      old: { version: 'npm:tick_tock@1.0.0', dev: true },
      tick_tock: { version: '3.0.0' },
    },
  };
  const bun = {
    lockfileVersion: 1,
    workspaces: { '': root, app },
    packages: {
      '@ui/kit': ['@ui/kit@1.0.0', '', kit, ''],
      app: ['app@workspace:app'],
      old: ['tick_tock@1.0.0', '', {}, ''],
      tick_tock: ['tick_tock@2.0.0', '', {}, ''],
      'app/tick_tock': ['tick_tock@3.0.0', '', {}, ''],
    },
  };
  const pnpm5 = `
lockfileVersion: 5.4
importers:
  .:
    dependencies: {'@ui/kit': 1.0.0_@ui+peer@2.0.0, app: 'link:app'}
    devDependencies: {old: /tick_tock/1.0.0}
  app:
    dependencies: {tick_tock: 3.0.0}
packages:
  /@ui/kit/1.0.0_@ui+peer@2.0.0:
    dependencies: {tick_tock: 2.0.0_abcdef}
  /tick_tock/1.0.0: {dev: true}
  /tick_tock/2.0.0_abcdef: {dev: false}
  /tick_tock/3.0.0: {dev: false}
`;
  const pnpm6 = `
lockfileVersion: '6.0'
importers:
  .:
    dependencies:
      '@ui/kit': {version: 1.0.0(@ui/peer@2.0.0)}
    devDependencies:
      old: {version: /tick_tock@1.0.0}
  app:
    optionalDependencies:
      tick_tock: {version: git.example.test/tick/abcdef}
packages:
  /@ui/kit@1.0.0(@ui/peer@2.0.0):
    dependencies: {tick_tock: 2.0.0}
  /tick_tock@1.0.0: {dev: true}
  /tick_tock@2.0.0: {dev: false}
  git.example.test/tick/abcdef: {name: tick_tock, version: 3.0.0}
`;
  const pnpm9 = `
lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      '@ui/kit': {version: 1.0.0(patch_hash=ab)(@ui/peer@2.0.0(deep@1.0.0))}
      app: {version: 'file:app'}
    devDependencies:
      old: {version: tick_tock@1.0.0}
  app:
    dependencies:
      tick_tock: {version: 'https://registry.example.test/t.tgz'}
packages:
  app@file:app: {resolution: {directory: app, type: directory}}
  tick_tock@https://registry.example.test/t.tgz: {version: 3.0.0}
snapshots:
  '@ui/kit@1.0.0(patch_hash=ab)(@ui/peer@2.0.0(deep@1.0.0))':
    dependencies: {tick_tock: 2.0.0}
  app@file:app: {}
  tick_tock@1.0.0: {}
  tick_tock@2.0.0: {}
  tick_tock@https://registry.example.test/t.tgz: {}
`;
  const pnpmOwn = `---
lockfileVersion: '9.0'
importers:
  .: {packageManagerDependencies: {pnpm: {version: 12.0.0}}}
snapshots:
  pnpm@12.0.0: {}
---`;
  const classic = `# yarn lockfile v1

"@ui/kit@^1.0.0":
  version "1.0.0"
  dependencies:
    tick_tock "^2.0.0"

"old@npm:tick_tock@^1.0.0":
  version "1.0.0"

"tick_tock@>= 2 < 3", tick_tock@^2.0.0:
  version "2.0.0"

tick_tock@^3.0.0:
  version "3.0.0"
`;
  const berry = `
__metadata: {version: 8}
"@ui/kit@npm:^1.0.0":
  version: 1.0.0
  resolution: "@ui/kit@npm:1.0.0"
  dependencies: {tick_tock: ^2.0.0}
"app@npm:^1.0.0, app@workspace:app":
  resolution: "app@workspace:app"
  dependencies: {tick_tock: "npm:^3.0.0"}
"old@npm:tick_tock@^1.0.0": {version: 1.0.0, resolution: "tick_tock@npm:1.0.0"}
"root@workspace:.":
  resolution: "root@workspace:."
  dependencies: {"@ui/kit": "npm:^1.0.0", app: "npm:^1.0.0", old: "npm:tick_tock@^1.0.0"}
"tick_tock@npm:^2.0.0": {version: 2.0.0, resolution: "tick_tock@npm:2.0.0"}
"tick_tock@npm:^3.0.0": {version: 3.0.0, resolution: "tick_tock@npm:3.0.0"}
`;

  test.each([
    ['package-lock.json', 'version 3', packageLock3],
    ['package-lock.json', 'version 2', { ...packageLock1, ...packageLock3, lockfileVersion: 2 }],
    ['npm-shrinkwrap.json', 'version 1', packageLock1],
    ['bun.lock', 'with trailing commas', JSON.stringify(bun).replace(/}}$/, ',},}')],
    ['pnpm-lock.yaml', 'version 5', pnpm5],
    ['pnpm-lock.yaml', 'version 6', pnpm6],
    ['pnpm-lock.yaml', 'version 9', pnpm9],
    ['pnpm-lock.yaml', "after pnpm's own document", pnpmOwn + pnpm9],
    ['yarn.lock', 'classic', classic],
    ['yarn.lock', 'classic with CRLF', classic.replaceAll('\n', '\r\n')],
    ['yarn.lock', 'Berry', berry],
  ])('%s, %s', async (name, _, content) => {
    const manifests = { 'web/package.json': root, 'web/app/package.json': app };
    expect(await read(`web/${name}`, content, manifests)).toEqual([
      '@ui/kit@1.0.0: tick_tock@2.0.0',
      'tick_tock@1.0.0:',
      'tick_tock@2.0.0:',
      'tick_tock@3.0.0:',
      'web/app/package.json: tick_tock@3.0.0',
      'web/package.json: @ui/kit@1.0.0 tick_tock@1.0.0(dev)',
    ]);
  });

  test("pnpm's own document alone locks nothing", async () => {
    expect(await read('pnpm-lock.yaml', `${pnpmOwn}\n`)).toBeUndefined();
  });
});

test('Berry follows resolutions, patches, catalogs and portals', async () => {
  const lock = `
__metadata: {version: 8}
"a@npm:^1.0.0":
  {version: 1.0.0, resolution: "a@npm:1.0.0", dependencies: {b: "npm:^1.0.0", c: "npm:^1.0.0"}}
"b@npm:1.0.0": {version: 1.0.0, resolution: "b@npm:1.0.0"}
"b@patch:b@npm%3A1.0.0#./b.patch::locator=root%40workspace%3A.":
  {version: 1.0.0, resolution: "b@patch:b@npm%3A1.0.0#./b.patch::version=1.0.0"}
"c@npm:^1.0.0": {version: 1.0.0, resolution: "c@npm:1.0.0"}
"c@npm:2.0.0": {version: 2.0.0, resolution: "c@npm:2.0.0"}
"lib@portal:./lib::locator=root%40workspace%3A.":
  {resolution: "lib@portal:./lib::locator=root%40workspace%3A.", dependencies: {c: "npm:^1.0.0"}}
"root@workspace:.":
  {resolution: "root@workspace:.", dependencies: {a: "catalog:", lib: "portal:./lib"}}
`;
  const manifests = {
    '.yarnrc.yml': 'catalog: {a: ^1.0.0}',
    'package.json': {
      devDependencies: { a: 'catalog:', lib: 'portal:./lib' },
      resolutions: { 'b@^1.0.0': 'patch:b@npm%3A1.0.0#./b.patch', 'a/c': '2.0.0' },
    },
    'lib/package.json': { name: 'lib' },
  };
  expect(await read('yarn.lock', lock, manifests)).toEqual([
    'a@1.0.0: b@1.0.0 c@2.0.0',
    'b@1.0.0:',
    'c@1.0.0:',
    'c@2.0.0:',
    'lib/package.json: c@1.0.0',
    'package.json: a@1.0.0(dev)',
  ]);
});

test.each([
  ['yarn.lock', '"lib@file:./lib":\n  dependencies:\n    a "1"\na@1:\n  version "1.0.0"'],
  [
    'bun.lock',
    { packages: { lib: ['lib@file:lib', { dependencies: { a: '1' } }], a: ['a@1.0.0'] } },
  ],
])('in %s, a folder is an importer and not a locked package', async (name, content) => {
  const graph = await read(name, content, { 'lib/package.json': { name: 'lib' } });
  expect(graph.filter((line) => line.startsWith('lib'))).toEqual(['lib/package.json: a@1.0.0']);
});

test('a peer is a direct dependency, for development if it is also a dev dependency', async () => {
  const root = { peerDependencies: { a: '1', b: '1' }, devDependencies: { b: '1' } };
  const packages = { a: ['a@github:acme/a#abc', { peerDependencies: { b: '1' } }], b: ['b@1.0.0'] };
  expect(await read('bun.lock', { workspaces: { '': root }, packages })).toEqual([
    'a@github:acme/a#abc: b@1.0.0',
    'b@1.0.0:',
    'bun.lock: a@github:acme/a#abc b@1.0.0(dev)',
  ]);
});

test('a lone package in pnpm version 6 has no importers', async () => {
  const lock =
    "lockfileVersion: '6.0'\ndependencies: {a: {version: 1.0.0}}\npackages: {/a@1.0.0: {}}";
  expect(await read('pnpm-lock.yaml', lock, { 'package.json': {} })).toEqual([
    'a@1.0.0:',
    'package.json: a@1.0.0',
  ]);
});

test.each([
  ['package-lock.json', { lockfileVersion: 40 }, ': lockfile version 40 is newer than 3'],
  ['package-lock.json', [], ': not a JSON object'],
  ['package-lock.json', { packages: { ['a/'.repeat(200)]: {} } }, ': nested deeper than the limit'],
  ['bun.lock', { lockfileVersion: 40 }, ': lockfile version 40 is newer than 3'],
  ['bun.lockb', '\0', ': a binary lockfile cannot be read'],
  ['pnpm-lock.yaml', "lockfileVersion: '40.0'", ': lockfile version 40 is newer than 9'],
  ['pnpm-lock.yaml', 'packages: {}', ': no lockfileVersion'],
  ['yarn.lock', '__metadata:\n  version: 40', ': lockfile version 40 is newer than 10'],
  ['yarn.lock', 'a@1:\n  version "1.0.0"\nnonsense', ':3: invalid yarn.lock'],
  ['yarn.lock', 'a@1:\n<<<<<<< ours\n=======\n>>>>>>> theirs', ':2: unresolved merge conflict'],
])('warns of a bad %s (%#)', async (name, content, warning) => {
  expect(await read(name, content)).toEqual([expect.stringContaining(name + warning)]);
});

test('a binary Bun lockfile is passed over when the text one is beside it', async () => {
  expect(await read('bun.lockb', '\0', { 'bun.lock': {} })).toBeUndefined();
});
