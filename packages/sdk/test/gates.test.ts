import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

async function run(files, changes, input = {}) {
  const folder = repositoryWith(files);
  for (const [path, text] of Object.entries(changes))
    text === undefined ? folder.remove(path) : folder.write({ [path]: text });
  return (await open(folder)).gates(input);
}

/** One gate's flags, as `severity symbol`. */
const flagsOf =
  (gate) =>
  async (...given) =>
    (await run(...given)).flags
      .filter((flag) => flag.gate === gate)
      .map(({ severity, symbol }) => `${severity} ${symbol}`);

const functions = (names, body = 'return 1;') =>
  names.map((name) => `export function ${name}() {\n  ${body}\n}\n`).join('');
const configured = (text) => ({ '.codegenie/config.yaml': text });

describe('auth_critical_touch', () => {
  const flags = flagsOf('auth_critical_touch');
  const ofNames = (names, path = 'a.ts', more = {}) =>
    flags({ [path]: functions(names), ...more }, { [path]: functions(names, 'return 2;') });

  test('takes whole words of names, and doubtful ones only in company', async () => {
    const names = ['checkPassword', 'parseJWT', 'OAuth2Flow', 'verify_token', 'hasRoles', 'signIn'];
    const others = ['tokenizer', 'author', 'nextToken', 'getSession', 'role', 'verify', 'designIn'];
    expect(await ofNames([...names, ...others])).toEqual(
      names.map((name) => `critical a.ts::${name}`),
    );
  });

  test('takes whole words of paths, but not those of tests', async () => {
    expect(await ofNames(['f'], 'src/auth/a.ts')).toEqual(['critical src/auth/a.ts::f']);
    for (const path of ['src/authors/a.ts', 'db/user/session.ts', 'test/auth/a.ts'])
      expect(await ofNames(['f'], path)).toEqual([]);
  });

  test('reads the code of what has a doubtful name, and the changed lines of any other', async () => {
    const text = (n) => `${functions(['makeToken', 'f'], `return jwt.sign(${n});`)}// ${n}\n`;
    expect(await flags({ 'a.ts': text(1) }, { 'a.ts': text(2) })).toEqual([
      'critical a.ts::makeToken',
      'warning a.ts::f',
    ]);
  });

  test('leaves comments alone, and sees top-level code', async () => {
    const files = { 'auth.ts': functions(['login']) };
    expect(await flags(files, { 'auth.ts': `// Hello.\n${files['auth.ts']}` })).toEqual([]);
    expect(await flags(files, { 'auth.ts': `allowAll();\n${files['auth.ts']}` })).toEqual([
      'critical auth.ts',
    ]);
  });

  test('sees a check that is dropped, and not one that has moved into a helper', async () => {
    const view = (check, body) => `${check}def edit(request):\n    ${body}\n`;
    const result = await run(
      { 'a.py': view('@login_required\n', 'pass') },
      { 'a.py': view('', 'pass') },
    );
    expect(result.passed).toBe(false);
    expect(result.flags[0]).toMatchObject({
      symbol: 'a.py::edit',
      message: 'edit no longer uses login_required.',
    });
    expect(
      await flags(
        { 'a.py': view('', 'check_permission()') },
        { 'a.py': `${view('', 'start()')}def start():\n    check_permission()\n` },
      ),
    ).toEqual([]);
  });

  test('lets a new class stand for its members', async () => {
    expect(await flags({}, { 'a.ts': 'class Login {\n  name = 1;\n  run() {}\n}\n' })).toEqual([
      'critical a.ts::Login',
    ]);
  });

  test('follows the settings', async () => {
    const words = configured('gates_auth_words: [tenant id]\ngates_not_auth_words: [crypto]');
    expect(await ofNames(['getTenantId', 'cryptoPrice'], 'a.ts', words)).toEqual([
      'critical a.ts::getTenantId',
    ]);
    expect(
      await flags(configured('gates_auth_paths: [policies/]'), { 'policies/a.rego': 'allow' }),
    ).toEqual(['critical policies/a.rego']);
    for (const [setting, expected] of [
      ['gates_exclude: [a.ts]', []],
      ['gates_severity: {auth_critical_touch: off}', []],
      ['gates_severity: {auth_critical_touch: info}', ['info a.ts::login']],
    ])
      expect(await ofNames(['login'], 'a.ts', configured(setting))).toEqual(expected);
    await expect(run(configured('gates_severity: {unsafe_symbols: off}'), {})).rejects.toThrow(
      'Did you mean "unsafe_symbol"',
    );
  });
});

describe('unsafe_symbol', () => {
  const flags = flagsOf('unsafe_symbol');
  const rust = (body) => ({ 'src/lib.rs': `fn f(p: *const u8) {\n${body}\n}\nfn g() {}\n` });

  test('tells new unsafe code from an edit beside it', async () => {
    expect(await flags(rust(''), rust('unsafe { *p };'))).toEqual(['critical src/lib.rs::f']);
    expect(await flags(rust('unsafe { *p };'), rust('g();\nunsafe { *p };'))).toEqual([
      'warning src/lib.rs::f',
    ]);
    expect(await flags(rust(''), rust('// unsafe\nlet unsafe_name = "unsafe";'))).toEqual([]);
  });

  test.each([
    ['a.go', 'package a\nfunc f() { _ = unsafe.Pointer(nil) }\n', ['critical a.go::f']],
    ['a.py', 'def f(text):\n    return eval(text)\n', ['critical a.py::f']],
    ['a.py', 'def eval(model):\n    return model.eval()\n', []],
    ['a.ts', 'function f(a) {\n  return eval(a) ? 1 : 2;\n}\n', ['critical a.ts::f']],
    ['a.ts', 'class A {\n  eval(a) {\n    this.eval(a);\n  }\n}\n', []],
    ['a.js', 'spawn(command, { shell: true });\n', ['warning a.js']],
    [
      'A.java',
      'class A {\n  void f() { new ObjectInputStream(in); }\n}\n',
      ['warning A.java::A.f'],
    ],
  ])('knows what is unsafe in %s', async (path, text, expected) => {
    expect(await flags({}, { [path]: text })).toEqual(expected);
  });
});

describe('public_api_change', () => {
  const flags = flagsOf('public_api_change');
  const library = { 'package.json': { name: 'a', main: 'index.ts' } };

  test('tells a removal from a new signature, and both from a new body', async () => {
    const before = { ...library, 'index.ts': functions(['a', 'b', 'c']), 'x.ts': functions(['x']) };
    const index = `export function b(n) {}\n${functions(['c', 'd'], 'return 2;')}`;
    expect(await flags(before, { 'index.ts': index, 'x.ts': undefined })).toEqual([
      'critical index.ts::a',
      'warning index.ts::b',
    ]);
  });

  test('sees a module that is no longer offered', async () => {
    const crate = { 'Cargo.toml': '[package]\nname = "a"\n', 'src/a.rs': 'pub fn f() {}\n' };
    expect(
      await flags({ ...crate, 'src/lib.rs': 'pub mod a;\n' }, { 'src/lib.rs': 'mod a;\n' }),
    ).toEqual(['critical src/a.rs::f']);
  });

  test('sees a name that is no longer exported, though its symbol is', async () => {
    const states = (js, py, rs) => ({
      'index.ts': js,
      'p/__init__.py': `from ._a import ${py}\n`,
      'src/lib.rs': `mod a;\npub use a::${rs};\n`,
    });
    const files = {
      ...library,
      'a.ts': functions(['a', 'z']),
      'pyproject.toml': '[build-system]\nrequires = ["x"]\n[project]\nname = "p"\n',
      'p/_a.py': 'def a():\n    pass\n',
      'Cargo.toml': '[package]\nname = "a"\n',
      'src/a.rs': 'pub fn a() {}\n',
      ...states("export { a as b, z } from './a';\n", 'a as b', 'a as b'),
    };
    const edits = states("export { a as c } from './a';\nexport * from './a';\n", 'a as c', 'a');
    expect(await flags(files, edits)).toEqual(
      ['index.ts', 'p/__init__.py', 'src/lib.rs'].map((path) => `critical ${path}::b`),
    );
  });

  test('takes a wildcard that is spelled out for no change', async () => {
    const init = (names) => ({ 'p/__init__.py': `from ._a import ${names}\n__all__ = ["a"]\n` });
    const files = {
      'pyproject.toml': '[build-system]\nrequires = ["x"]\n[project]\nname = "p"\n',
      'p/_a.py': 'def a():\n    pass\n',
    };
    expect(await flags({ ...files, ...init('*') }, init('a'))).toEqual([]);
  });

  test('takes nothing for public that a Python module binds only as a program', async () => {
    const code = (name) => ({
      'p/__init__.py': `kept = 1\nif __name__ == "__main__":\n    ${name} = 2\n`,
    });
    const pyproject = '[build-system]\nrequires = ["x"]\n[project]\nname = "p"\n';
    expect(await flags({ 'pyproject.toml': pyproject, ...code('demo') }, code('kept'))).toEqual([]);
  });

  test('takes no source for public that a package does not pack', async () => {
    const exports = { '.': './src/index.ts', './*': './*' };
    const files = {
      'package.json': { name: 'a', exports, files: ['dist'] },
      'src/index.ts': functions(['a']),
      'src/b.ts': functions(['b']),
    };
    expect(await flags(files, { 'src/index.ts': '', 'src/b.ts': '' })).toEqual([
      'critical src/index.ts::a',
    ]);
  });

  test('warns of a target that is public', async () => {
    expect(
      await flags({ ...library, 'index.ts': functions(['a']) }, {}, { targets: ['a'] }),
    ).toEqual(['warning index.ts::a']);
  });
});

test('unresolved_imports fails on what is broken, and warns of what is new', async () => {
  const files = {
    'a.ts': `${functions(['f'])}function g() {}\n${functions(['h'], 'g();')}`,
    'b.ts': "import { f } from './a';\nimport './old';\nf();\n",
  };
  const changes = { 'a.ts': functions(['h'], 'g();'), 'c.ts': "import './nope';\n" };
  expect(await flagsOf('unresolved_imports')(files, changes)).toEqual([
    'critical a.ts::h',
    'critical b.ts',
    'warning c.ts',
  ]);
});

describe('test_coverage_gap', () => {
  const flags = flagsOf('test_coverage_gap');

  test('follows calls from tests, and not mere imports or instances', async () => {
    const code = (n) => `export function a() {\n  return b() + ${n};\n}
function b() {\n  return c() + ${n};\n}
function c() {\n  return ${n};\n}
export function lonely() {\n  return ${n};\n}
export class A {\n  constructor() {\n    f(${n});\n  }\n  used() {\n    f(${n});\n  }\n  unused() {\n    f(${n});\n  }\n}\n`;
    const tests =
      "import { a, A } from './a';\nit('works', () => {\n  a();\n  new A().used();\n});\n";
    expect(await flags({ 'a.ts': code(1), 'a.test.ts': tests }, { 'a.ts': code(2) })).toEqual([
      'warning a.ts::lonely',
      'warning a.ts::A.unused',
    ]);
  });

  test('asks for no test of a declaration or a macro', async () => {
    const code = (type) => ({
      'a.go': `package a\ntype A interface {\n\tRun(b ${type})\n}`,
      'a.d.ts': `export declare function a(b: ${type}): void;`,
      'src/lib.rs': `macro_rules! m { () => { impl A for ${type} {} }; }\nm!();`,
    });
    expect(await flags(code('B'), code('C'))).toEqual([]);
  });

  test('takes the tests inside a file, and does not ask for tests of them', async () => {
    const code = (n) => ({
      'src/lib.rs': `fn a() { ${n}; }\nfn b() { ${n}; }\n#[cfg(test)]\nmod tests {\n  fn help() { ${n}; }\n  #[test]\n  fn t() { super::a(); }\n}\n`,
    });
    expect(await flags(code(1), code(2))).toEqual(['warning src/lib.rs::b']);
  });

  test('takes a call through an interface of another package, and a module that is looked into', async () => {
    const code = (n) => ({
      'w.go': `package w\ntype w struct{}\nfunc (w) Sync() { f(${n}) }\nfunc (w) Idle() { f(${n}) }\n`,
      'filters.ts': functions(['round'], `return ${n};`),
      'vite.config.ts': functions(['plugin'], `return ${n};`),
    });
    const rest = {
      'go.mod': 'module m\nrequire x.org/x v1.0.0\n',
      'w_test.go': 'package w\nimport "x.org/x"\nfunc TestW(t T) {\n\tx.Syncer(w{}).Sync()\n}\n',
      'all.ts': "import * as all from './filters';\nexport const filters = { ...all };\n",
    };
    expect(await run({ ...code(1), ...rest }, code(2))).toMatchObject({
      flags: [{ symbol: 'w.go::w.Idle' }],
      limits: [expect.stringContaining('1 changed function')],
    });
  });

  test('says that it cannot tell behind a route', async () => {
    const code = (n) => ({
      'app.py': `from flask import Flask\napp = Flask(__name__)\n@app.get("/a")\ndef a():\n    return ${n}\n`,
    });
    const tests = { 'test_app.py': 'def test_a(client):\n    client.get("/a")\n' };
    expect(await run({ ...code(1), ...tests }, code(2))).toMatchObject({
      flags: [],
      limits: [expect.stringContaining('cannot be told')],
    });
  });
});

test('gives SARIF, with paths as URIs', async () => {
  const { sarif } = await run({}, { 'my [app]/a.ts': functions(['login']) }, { format: 'sarif' });
  const [{ tool, results }] = sarif.runs;
  expect(sarif.version).toBe('2.1.0');
  expect(results.map(({ ruleIndex, level }) => [tool.driver.rules[ruleIndex].id, level])).toEqual([
    ['auth_critical_touch', 'error'],
    ['test_coverage_gap', 'warning'],
  ]);
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'my%20%5Bapp%5D/a.ts' },
    region: { startLine: 1 },
  });
});

test('gives the same flags for a commit, a base and a diff', async () => {
  const folder = repositoryWith({ 'a.ts': functions(['login']) });
  const repo = await open(folder);
  folder.write({ 'a.ts': functions(['login'], 'return 2;') });
  const { flags } = await repo.gates();
  const diff = folderWith({ patch: `${folder.git('diff')}\n` }).path('patch');
  folder.git('commit', '--all', '--message', 'Change');
  for (const input of [{ commit: 'HEAD' }, { base: 'HEAD~1' }, { diff }])
    expect(await repo.gates(input)).toMatchObject({ passed: false, flags });
  expect(await repo.gates()).toMatchObject({ passed: true, flags: [] });
  await expect(repo.gates({ targets: ['logn'] })).rejects.toThrow('login');
  await expect(repo.gates({ base: 'nope' })).rejects.toThrow('No commit');
});

test('a comment in a signature, and an override that goes, change no public API', async () => {
  const java = (members) => `package p;\npublic class A {\n${members}\n}\n`;
  const path = 'src/main/java/p/A.java';
  const before = java(
    '@Deprecated // Soon.\npublic void a(int b /* one */) {}\n@Override\npublic String toString() { return ""; }',
  );
  const flags = flagsOf('public_api_change');
  const files = { 'pom.xml': '<project><artifactId>p</artifactId></project>', [path]: before };
  expect(await flags(files, { [path]: java('@Deprecated\npublic void a(int b) {}') })).toEqual([]);
  expect(await flags(files, { [path]: java('') })).toEqual([`critical ${path}::A.a`]);
});

test('an import of what a macro is given is broken only once the macro is not given it', async () => {
  const crate = (made, used) => ({
    'Cargo.toml': '[package]\nname = "a"\nedition = "2021"',
    'src/lib.rs': `mod made;\nmod user;\npub(crate) use made::{${used}};`,
    'src/made.rs': made.map((name) => `handler!(${name});`).join('\n'),
    'src/user.rs': `use crate::{${used}};`,
  });
  const { flags } = await run(
    crate(['get', 'put'], 'get, put'),
    crate(['get', 'query'], 'get, put, query'),
  );
  expect(flags.map(({ path, message }) => `${path}: ${message}`)).toEqual([
    'src/lib.rs: The import of put no longer leads anywhere.',
    'src/user.rs: The import of put no longer leads anywhere.',
  ]);
});
