import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { cargo } from './index.ts';

async function read(files) {
  const source = openSource(memorySnapshot(files));
  return { source, ...(await cargo.readProject(source)) };
}

const crate = (name, rest = '') => `[package]\nname = "${name}"\n${rest}`;

const workspace = {
  'Cargo.toml': `[workspace]
members = ["crates/*", "tests/cases/listed", "${'*a'.repeat(30)}b"]
exclude = ["crates/apart"]
package = { version = "1.2.0", rust-version = "1.80" }
[workspace.dependencies]
json = { package = "fast-json", version = "1" }
base = { path = "base" }
[patch.crates-io]
mended = { path = "crates/apart" }`,
  'crates/app/Cargo.toml': crate(
    'app',
    `version.workspace = true
rust-version.workspace = true
[dependencies]
json = { workspace = true, optional = true }
base.workspace = true
mended = "2"
[target.'cfg(unix)'.build-dependencies]
cc = "1"
[dev-dependencies]
checks = { git = "https://me:hunter2@git.example.test/checks" }`,
  ),
  'base/Cargo.toml': crate('base'),
  'crates/apart/Cargo.toml': crate('mended'),
  'tests/cases/listed/Cargo.toml': crate('listed'),
  'tests/cases/input/Cargo.toml': 'broken',
  [`${'a'.repeat(100)}/Cargo.toml`]: crate('long'),
};

test('a workspace has its listed members and those that they reach by path', async () => {
  const { packages, source } = await read(workspace);
  expect(packages.map(({ name, workspace }) => [name, workspace])).toEqual([
    [undefined, 'Cargo.toml'],
    ['long', undefined],
    ['base', 'Cargo.toml'],
    ['mended', undefined],
    ['app', 'Cargo.toml'],
    ['listed', 'Cargo.toml'],
  ]);
  expect(packages[0].commands[1].command).toBe('cargo build --workspace');
  expect(source.warnings()).toEqual([]);
});

test('a member inherits fields and dependencies', async () => {
  const app = (await read(workspace)).packages.find(({ name }) => name === 'app');
  expect(app.version).toBe('1.2.0');
  expect(app.runtimes).toEqual([{ name: 'rust', version: '1.80', source: 'Cargo.toml' }]);
  expect(app.dependencies).toEqual([
    { name: 'fast-json', alias: 'json', range: '1', scope: 'optional' },
    { name: 'base', scope: 'runtime', local: 'base/Cargo.toml' },
    { name: 'mended', range: '2', scope: 'runtime', local: 'crates/apart/Cargo.toml' },
    { name: 'cc', range: '1', scope: 'build' },
    { name: 'checks', scope: 'dev' },
  ]);
});

const declared = '[[bin]]\nname = "one"\nrequired-features = ["a", "b"]';
const one = 'cargo run --bin one --features a,b';

test.each([
  [
    `edition = "2021"\n${declared}`,
    [one, 'cargo run --bin my-app', 'cargo run --bin two', 'my_app'],
  ],
  [declared, [one, 'my_app']],
  ['autobins = false\nautolib = false', []],
  ['autobins = false\n[lib]\nname = "other"', ['other']],
])('finds targets as Cargo does %#', async (rest, expected) => {
  const { packages } = await read({
    'Cargo.toml': crate('my-app', rest),
    'src/main.rs': '',
    'src/lib.rs': '',
    'src/bin/one.rs': '',
    'src/bin/two/main.rs': '',
  });
  expect(packages[0].entryPoints.map(({ name, command }) => command ?? name)).toEqual(expected);
});

const git = 'git+https://me:hunter2@git.example.test/dice';

test.each([
  ['version = 4', '"dice 0.8.5", "dice 0.9.1"'],
  ['', `"dice 0.8.5 (${git})", "dice 0.9.1 (registry+r)"`],
])('tells a dev version of a crate from the one that is built in %#', async (head, references) => {
  const { packages, source } = await read({
    'Cargo.toml': crate(
      'app',
      '[dependencies]\ndice = "0.9"\n[dev-dependencies]\nold = { package = "dice", version = "0.8" }',
    ),
    'Cargo.lock': `${head}
package = [
  { name = "app", version = "0.1.0", dependencies = [${references}] },
  { name = "dice", version = "0.8.5", source = "${git}#abc", dependencies = ["seed"] },
  { name = "dice", version = "0.9.1", source = "registry+r" },
  { name = "seed", version = "1.0.0", source = "registry+r" },
]`,
  });
  expect(await cargo.lockfiles[0].read(source, 'Cargo.lock', packages)).toEqual({
    importers: [
      {
        manifest: 'Cargo.toml',
        dependencies: [
          { id: 'dice#1', dev: true },
          { id: 'dice#2', dev: false },
        ],
      },
    ],
    packages: [
      { id: 'dice#1', name: 'dice', version: '0.8.5', dependsOn: ['seed#3'] },
      { id: 'dice#2', name: 'dice', version: '0.9.1', dependsOn: [] },
      { id: 'seed#3', name: 'seed', version: '1.0.0', dependsOn: [] },
    ],
  });
});

test('warns of a lockfile from a later Cargo', async () => {
  const { source } = await read({ 'Cargo.lock': 'version = 5' });
  expect(await cargo.lockfiles[0].read(source, 'Cargo.lock', [])).toBeUndefined();
  expect(source.warnings()).toEqual(["Cargo.lock: the lockfile's version is newer than 4"]);
});
