import { repositoriesOf } from '../../../test/module-rules.ts';
import { openRustModules } from './index.ts';

const repository = repositoriesOf(openRustModules, (path) => path.endsWith('Cargo.toml'));

const manifest = (name, rest = '') =>
  `[package]\nname = "${name}"\nversion = "0.2.0"\nedition = "2021"\n${rest}`;

test('the files of modules', async () => {
  const { check } = await repository(
    `src/lib.rs src/a.rs src/b.rs src/a/b.rs src/c/mod.rs src/c/d.rs src/i/j/k.rs src/type.rs
    src/two.rs src/two/mod.rs src/lib/a.rs`,
    { 'Cargo.toml': manifest('p') },
  );
  check('src/lib.rs', {
    'mod a': 'src/a.rs',
    'mod c': 'src/c/mod.rs',
    'mod i/j/k': 'src/i/j/k.rs',
    'mod r#type': 'src/type.rs',
    'mod two': 'missing',
    'mod gone': 'missing',
  });
  check('src/a.rs', { 'mod b': 'src/a/b.rs', 'mod c': 'src/c/mod.rs', 'mod a': 'missing' });
  check('src/c/mod.rs', { 'mod d': 'src/c/d.rs' });
});

test.each([
  ['build.rs', '', true],
  ['build.rs', 'build = false', false],
  ['make/it.rs', 'build = "make/it.rs"', true],
  ['src/bin/tool.rs', '', true],
  ['examples/demo/main.rs', '', true],
  ['tests/it.rs', '', true],
  ['tests/it.rs', 'autotests = false', false],
  ['tests/it.rs', 'autotests = false\n[[test]]\nname = "it"', true],
  ['perf/run.rs', '[[bench]]\nname = "b"\npath = "perf/run.rs"', true],
  ['core/start.rs', '[lib]\npath = "core/start.rs"', true],
  ['src/cli/main.rs', '', false],
])('whether %s is a crate root, given %j', async (path, settings, isRoot) => {
  const [beside, below] = [path.replace(/\w+\.rs$/, 'm.rs'), path.replace('.rs', '/m.rs')];
  const { check } = await repository(`${path} ${beside} ${below}`, {
    'Cargo.toml': manifest('p', settings),
  });
  check(path, { 'mod m': isRoot ? beside : below });
});

test('the path attribute', async () => {
  const { check } = await repository('src/lib.rs src/a.rs src/x.rs src/i/x.rs src/a/i/x.rs y.rs');
  check('src/lib.rs', { 'path i:x.rs': 'src/i/x.rs', 'path :i\\x.rs': 'src/i/x.rs' });
  check('src/a.rs', {
    'path :x.rs': 'src/x.rs',
    'path :../y.rs': 'y.rs',
    'path i:x.rs': 'src/a/i/x.rs',
    'path :/x.rs': 'missing',
    'path :../../y.rs': 'missing',
  });
});

test('the crates of a workspace', async () => {
  const { check } = await repository(
    `app/src/lib.rs app/src/fmt.rs my-core/src/lib.rs named/root.rs fork/src/lib.rs
    old/src/lib.rs unused/src/lib.rs`,
    {
      'Cargo.toml': `[workspace]
        members = ["*"]
        [workspace.dependencies]
        my-core = { path = "my-core" }
        json = { package = "serde_json", version = "1" }
        [patch.crates-io]
        fork = { path = "fork" }
        old = { path = "old" }`,
      'app/Cargo.toml': manifest(
        'my-app',
        `[dependencies]
        my-core.workspace = true
        json.workspace = true
        named = { path = "../named" }
        fork = "0.2"
        old = "0.1"
        outside = { path = "../../outside" }
        [dev-dependencies]
        re-named = { package = "named", path = "../named" }
        [build-dependencies]
        json = "0.12"
        [target.'cfg(unix)'.dependencies]
        libc = "0.2"
        sys = { path = "../fork", package = "fork" }
        [target.'cfg(windows)'.dependencies]
        libc = "0.2"
        sys = { path = "../old", package = "old" }`,
      ),
      'named/Cargo.toml': manifest('named', '[lib]\nname = "other"\npath = "root.rs"'),
      ...Object.fromEntries(
        ['my-core', 'fork', 'old', 'unused'].map((name) => [`${name}/Cargo.toml`, manifest(name)]),
      ),
    },
  );
  check('app/src/lib.rs', {
    'crate my_core': 'my-core/src/lib.rs',
    'crate json': 'cargo:serde_json',
    'crate other': 'named/root.rs',
    'crate named': 'missing',
    'crate re_named': 'named/root.rs',
    'crate fork': 'fork/src/lib.rs',
    'crate old': 'cargo:old',
    'crate outside': 'cargo:outside',
    'crate libc': 'cargo:libc',
    'crate sys': 'missing',
    'crate unused': 'missing',
    'crate core': 'rust:std',
    'crate fmt': 'missing',
    'crate my_app': 'missing',
  });
  check('app/tests/it.rs', { 'crate my_app': 'app/src/lib.rs' });
  check('app/build.rs', { 'crate json': 'cargo:json', 'crate my_app': 'missing' });
  check('script.rs', { 'crate std': 'rust:std', 'crate my_core': 'missing' });
});

test('targets outside their package, and packages among tests', async () => {
  const { check } = await repository('shared/main.rs shared/a.rs tests/ui/x/src/lib.rs', {
    'p/Cargo.toml': manifest(
      'p',
      '[[bin]]\nname = "p"\npath = "../shared/main.rs"\n[dependencies]\nlog = "0.4"',
    ),
    'tests/ui/x/Cargo.toml': manifest('x', '[dependencies]\nrand = "0.8"'),
  });
  check('shared/a.rs', { 'crate log': 'cargo:log' });
  check('tests/ui/x/src/lib.rs', { 'crate rand': 'cargo:rand', 'crate log': 'missing' });
});

test('a bad manifest costs only itself', async () => {
  const { check, warnings } = await repository('src/main.rs b/src/lib.rs b/src/m.rs', {
    'Cargo.toml': manifest('a', '[dependencies]\nb = { path = "b" }\nlog = "0.4"'),
    'b/Cargo.toml': '[package',
  });
  check('src/main.rs', { 'crate b': 'b/src/lib.rs' });
  check('b/src/lib.rs', { 'mod m': 'b/src/m.rs', 'crate log': 'missing' });
  expect(warnings).toEqual([expect.stringMatching(/^b\/Cargo.toml:1: invalid TOML/)]);
});
