import { impactOf } from './impact.ts';

const SHOP = {
  'package.json': { name: 'shop', private: true },
  'src/index.ts': "export * from './price';\nexport * from './tax';",
  'src/price.ts': `import { round } from './round';

// In cents.
export function price(n) {
  return round(n * 2);
}

export function discount(n) {
  return n - 1;
}
`,
  'src/round.ts': 'export function round(n) {\n  return Math.round(n);\n}\n',
  'src/tax.ts': 'export const RATE = 0.2;\nexport function tax(n) {\n  return n * RATE;\n}\n',
  'src/cart.ts':
    "import { price } from './index';\nexport function total() {\n  return price(1);\n}\n",
  'src/bill.ts': "import { tax } from './index';\nexport function bill() {\n  return tax(1);\n}\n",
  'test/cart.test.ts':
    "import { total } from '../src/cart';\nit('adds', () => total());\nit('is idle', () => {});",
  'test/bill.test.ts': "import { bill } from '../src/bill';\nit('bills', () => bill());",
};

const BOTH = ['test/bill.test.ts', 'test/cart.test.ts'];

describe('functions and files', () => {
  test('one function behind a barrel affects its users, each with its chain of reasons', async () => {
    const report = await impactOf(SHOP, { 'src/round.ts': ['Math.round', 'Math.floor'] });
    expect(report).toMatchObject({
      changedFiles: ['src/round.ts'],
      symbols: ['round modified'],
      files: ['src/cart.ts', 'src/price.ts'],
      tests: ['test/cart.test.ts'],
      risk: 'low',
    });
    expect(report.impactedTests[0]).toMatchObject({
      cases: ['test/cart.test.ts::adds'],
      reasons: [
        { id: 'test/cart.test.ts::adds', how: 'calls', line: 2 },
        { id: 'src/cart.ts::total', how: 'calls', line: 3 },
        { id: 'src/price.ts::price', how: 'calls', line: 5 },
        { id: 'src/round.ts::round', how: 'changed', cause: 'modified' },
      ],
    });
  });

  test.each([
    ['a constant', { 'src/tax.ts': ['0.2', '0.3'] }, ['test/bill.test.ts']],
    ['top-level code', { 'src/round.ts': ['export', 'setUp();\nexport'] }, BOTH],
    ['an import for its effect', { 'src/tax.ts': ['export', "import 'polyfill';\nexport"] }, BOTH],
    ['a comment', { 'src/price.ts': ['In cents', 'In pence'] }, []],
    ['line endings', { 'src/price.ts': SHOP['src/price.ts'].replaceAll('\n', '\r\n') }, []],
    ['a new import', { 'src/price.ts': ['{ round }', '{ round, round as r }'] }, []],
    [
      'where a name is imported from',
      { 'src/price.ts': ['./round', 'lodash'] },
      ['test/cart.test.ts'],
    ],
    [
      'the order of functions',
      { 'src/tax.ts': 'export function tax(n) {\n  return n * RATE;\n}\nexport const RATE = 0.2;' },
      [],
    ],
    ['a barrel', { 'src/index.ts': ["export * from './tax';", ''] }, ['test/bill.test.ts']],
  ])('a change of %s', async (_, edits, tests) => {
    expect((await impactOf(SHOP, edits)).tests).toEqual(tests);
  });

  test('a function that runs as a file loads affects every importer', async () => {
    const files = {
      ...SHOP,
      'src/tax.ts':
        "import { round } from './round';\nexport const RATE = round(1);\nexport function tax() {}",
    };
    expect((await impactOf(files, { 'src/round.ts': ['Math.round', 'Math.floor'] })).tests).toEqual(
      BOTH,
    );
  });

  test('the former dependents of what is deleted, renamed or moved are affected', async () => {
    const renamed = await impactOf(SHOP, { 'src/tax.ts': ['function tax', 'function levy'] });
    expect(renamed).toMatchObject({
      symbols: ['levy renamed'],
      tests: ['test/bill.test.ts'],
      risk: 'high',
    });
    expect(renamed.changedSymbols[0]).not.toHaveProperty('formerSignature');
    const deleted = await impactOf(SHOP, { 'src/round.ts': null });
    expect(deleted.tests).toEqual(BOTH);
    expect(deleted.impactedFiles.map(({ reasons }) => reasons.at(-1).needs)).toContain('./round');
    const moved = await impactOf(SHOP, { 'src/cart.ts': null, 'lib/cart.ts': SHOP['src/cart.ts'] });
    expect(moved.changes).toMatchObject([
      { path: 'lib/cart.ts', status: 'renamed', from: 'src/cart.ts' },
    ]);
    expect(moved.tests).toEqual(['test/cart.test.ts']);
  });

  test('a cycle is walked once', async () => {
    const report = await impactOf(
      {
        'a.js': "import { b } from './b';\nexport function a() {\n  b(1);\n}",
        'b.js': "import { a } from './a';\nexport function b() {\n  a();\n}",
      },
      { 'a.js': ['1', '2'] },
    );
    expect(report.impactedFiles).toMatchObject([{ path: 'b.js', distance: 1 }]);
  });

  test('a module that is taken as a whole may give any of its functions', async () => {
    const files = {
      ...SHOP,
      'test/all.test.ts':
        "import * as all from '../src/index';\nit('has', () => Object.values(all));",
      'test/one.test.ts': "import * as all from '../src/index';\nit('taxes', () => all.tax(1));",
    };
    expect((await impactOf(files, { 'src/price.ts': ['n - 1', 'n - 2'] })).tests).toEqual([
      'test/all.test.ts?',
    ]);
  });
});

describe('methods', () => {
  const SHAPES = {
    'shapes.ts': `export interface Shape { area(): number }
export class Square implements Shape {
  area() {
    return 1;
  }
  toString() {
    return 'square';
  }
}
export class Circle implements Shape { area() { return 3; } }`,
    'sum.ts':
      "import type { Shape } from './shapes';\nexport function sum(shape: Shape) { return shape.area(); }",
    'loose.ts': 'export function loose(any) { return any.area(); }',
    'square.test.ts':
      "import { Square } from './shapes';\nimport { sum } from './sum';\nit('a', () => sum(new Square()));",
    'circle.test.ts':
      "import { Circle } from './shapes';\nimport { sum } from './sum';\nit('a', () => sum(new Circle()));",
    'untyped.test.ts':
      "import { Square } from './shapes';\nimport { loose } from './loose';\nit('a', () => loose(new Square()));",
    'make.test.ts': "import { Square } from './shapes';\nit('a', () => new Square());",
  };

  test('a call through the base, or by name alone, counts for the tests that can have the class', async () => {
    expect(await impactOf(SHAPES, { 'shapes.ts': ['return 1', 'return 2'] })).toMatchObject({
      symbols: ['Square.area modified'],
      files: ['loose.ts?', 'sum.ts'],
      tests: ['square.test.ts', 'untyped.test.ts?'],
    });
  });

  test('a class that makes one is not held by all who call its other methods', async () => {
    const files = {
      'shapes.ts': SHAPES['shapes.ts'],
      'sum.ts': SHAPES['sum.ts'],
      'plans.ts': `import { Circle, Square } from './shapes';
import { sum } from './sum';
export class Plans {
  static square() { return sum(new Square()); }
  static round() { return sum(new Circle()); }
}`,
      'garden.ts':
        "import { Plans } from './plans';\nexport function garden() { return Plans.round(); }",
      'square.test.ts': "import { Plans } from './plans';\nit('a', () => Plans.square());",
      'round.test.ts': "import { Plans } from './plans';\nit('a', () => Plans.round());",
    };
    expect(await impactOf(files, { 'shapes.ts': ['return 1', 'return 2'] })).toMatchObject({
      files: ['garden.ts?', 'plans.ts', 'sum.ts'],
      tests: ['square.test.ts'],
    });
  });

  const through = (imports, call) => `${imports}\nit('a', () => ${call});`;
  test.each([
    [
      'an interface that it fits without saying so',
      {
        'a.ts':
          'export class Mem { get() { return 1; } }\nexport function own() { return new Mem().get(); }',
        'use.ts':
          'interface Store { get(): number }\nexport function use(s: Store) { return s.get(); }',
        'x.test.ts': through(
          "import { Mem } from './a'; import { use } from './use';",
          'use(new Mem())',
        ),
      },
    ],
    [
      'a table that it is looked up in',
      {
        'a.ts': `const all = { one() { return 1; } };
export function own() { return all.one(); }
export function use(name) { return all[name](); }`,
        'x.test.ts': through("import { use } from './a';", 'use(name)'),
      },
    ],
    [
      'a maker that is itself only run by its shape',
      {
        'a.ts':
          'export class Mem { get() { return 1; } }\nexport function own() { return new Mem().get(); }',
        'maker.ts': `import { Mem } from './a';
export class Maker { make() { return new Mem(); } }
export function own() { return new Maker().make(); }
export function use(maker, name) { return maker[name]().get(); }`,
        'x.test.ts': through("import { Maker, use } from './maker';", 'use(new Maker(), name)'),
      },
    ],
    [
      'a decorator that registers it',
      {
        'a.py':
          'ALL = []\ndef register(f):\n    ALL.append(f)\n    return f\n@register\ndef one():\n    return 1\ndef own():\n    one()\ndef use():\n    ALL[0]()\n',
        'test_x.py': 'from a import use\ndef test_a():\n    use()\n',
      },
    ],
    [
      'a reference to its constructor',
      {
        'A.java':
          'class A { int n; A() { n = ((java.util.function.IntSupplier) () -> { return 1; }).getAsInt(); } static A own() { return new A(); } }',
        'XTest.java': 'class XTest { @Test void a() { use(A::new); } }',
      },
    ],
    [
      'a framework that injects it',
      {
        'A.java': 'class A implements Store { public int get() { return 1; } }',
        'Store.java': 'interface Store { int get(); }',
        'Beans.java':
          '@Configuration\nclass Beans {\n@Bean\nStore one() { return new A(); }\n@Bean\nStore two() { return one(); }\n}',
        'XTest.java': 'class XTest { @Autowired Store store; @Test void a() { store.get(); } }',
      },
    ],
    [
      'a factory of a plain class, with the annotation beside its name',
      {
        'A.java': 'class A implements Store { public int get() { return 1; } }',
        'Store.java': 'interface Store { int get(); }',
        'Beans.java':
          'class Beans {\n@Bean Store one() { return new A(); }\nStore two() { return one(); }\n}',
        'XTest.java': 'class XTest { @Autowired Store store; @Test void a() { store.get(); } }',
      },
    ],
  ])('a caller that is seen does not hide %s', async (_, files) => {
    const paths = Object.keys(files);
    const { tests } = await impactOf(files, { [paths[0]]: ['return 1', 'return 2'] });
    expect(tests.map((path) => path.replace('?', ''))).toEqual([paths.at(-1)]);
  });

  test('a name in another language is no namesake', async () => {
    const files = { ...SHAPES, 'plot.py': 'def plot(any):\n    return any.area()\n' };
    const { files: affected } = await impactOf(files, { 'shapes.ts': ['return 1', 'return 2'] });
    expect(affected).toEqual(['loose.ts?', 'sum.ts']);
  });

  test('where guesses go on and on, all who have the class count, and no others', async () => {
    const chain = Array.from(
      { length: 500 },
      (_, n) => `export function f${n + 1}(x) { f${n}(x); }`,
    );
    const calling = (name) =>
      `import { ${name} } from './shapes';\nimport { f500 } from './far';\nit('a', () => f500(new ${name}()));`;
    const files = {
      'shapes.ts': SHAPES['shapes.ts'],
      'far.ts': ['function f0(x) { x.area(); }', ...chain].join('\n'),
      'square.test.ts': calling('Square'),
      'circle.test.ts': calling('Circle'),
    };
    const { tests } = await impactOf(files, { 'shapes.ts': ['return 1', 'return 2'] });
    expect(tests).toEqual(['square.test.ts?']);
  });

  test('one that the language calls concerns all who have the class', async () => {
    const { tests } = await impactOf(SHAPES, { 'shapes.ts': ["'square'", "'box'"] });
    expect(tests).toEqual(['make.test.ts?', 'square.test.ts?', 'untyped.test.ts?']);
  });
});

describe('Python', () => {
  const APP = {
    'app/__init__.py': '',
    'app/core.py':
      'def double(n):\n    return n * 2\n\nclass Cart:\n    def __init__(self):\n        self.n = 1\n',
    'app/demo.py':
      "from app.core import Cart, double\n\ndef show(cart: Cart):\n    pass\n\nif __name__ == '__main__':\n    double(1)\n",
    'app/plugins/audit.py': 'class Audit:\n    def run(self):\n        return 1\n',
    'app/settings.py': "PLUGINS = ['app.plugins.audit.Audit']\n",
    'tests/unit/conftest.py':
      'import pytest\nfrom app.core import double\n\nLIMIT = 1\nprint(1)\n\n@pytest.fixture\ndef four():\n    return double(2)\n',
    'tests/unit/test_four.py': 'def test_four(four):\n    assert four\n',
    'tests/unit/test_idle.py': 'def test_idle():\n    pass\n',
    'tests/test_demo.py': 'from app.demo import show\n\ndef test_show():\n    show(None)\n',
    'tests/test_settings.py':
      'from app.settings import PLUGINS\n\ndef test_all():\n    assert PLUGINS\n',
  };

  test.each([
    [
      'a fixture, and not a main block',
      { 'app/core.py': ['* 2', '* 3'] },
      ['tests/unit/test_four.py'],
    ],
    ['no docstring', { 'app/core.py': ['(n):', '(n):\n    """Twice."""'] }, []],
    ['no annotation', { 'app/core.py': ['n = 1', 'n = 2'] }, []],
    [
      'conftest.py',
      { 'tests/unit/conftest.py': ['print(1)', 'print(2)'] },
      ['tests/unit/test_four.py', 'tests/unit/test_idle.py'],
    ],
    [
      'a dotted name in a string',
      { 'app/plugins/audit.py': ['1', '2'] },
      ['tests/test_settings.py?'],
    ],
    [
      "a package's own file",
      { 'app/__init__.py': 'print(1)\n' },
      [
        'tests/test_demo.py',
        'tests/test_settings.py',
        'tests/unit/test_four.py',
        'tests/unit/test_idle.py',
      ],
    ],
  ])('through %s', async (_, edits, tests) => {
    expect((await impactOf(APP, edits)).tests).toEqual(tests);
  });
});

test('in Python, what is registered with the package, and what a default value needs', async () => {
  const files = {
    'pyproject.toml':
      '[project]\nname = "app"\n[project.scripts]\nshop = "app.cli:main"\n[project.entry-points."app.rules"]\nlong = "app.long:check"\n',
    'app/cli.py': 'def main():\n    return 1\n',
    'app/long.py': 'def check():\n    return 1\n',
    'app/load.py':
      'def load():\n    return entry_points(group="app.rules")\n\ndef make():\n    return 1\n\ndef idle(a=make()):\n    pass\n',
    'tests/test_cli.py': 'def test_runs():\n    subprocess.run(["shop"])\n',
    'tests/test_load.py': 'from app.load import load\n\ndef test_loads():\n    load()\n',
  };
  const testsOf = async (path) =>
    (await impactOf(files, { [path]: ['return 1', 'return 2'] })).tests;
  expect(await testsOf('app/cli.py')).toEqual(['tests/test_cli.py?']);
  expect(await testsOf('app/long.py')).toEqual(['tests/test_load.py?']);
  expect(await testsOf('app/load.py')).toEqual(['tests/test_load.py']);
});

describe('Go, Rust and Java', () => {
  const GO = {
    'go.mod': 'module m',
    'a/a.go':
      'package a\n\nconst (\n\tLow = iota\n\tHigh\n)\n\nfunc A() int {\n\treturn 1\n}\n\nfunc Idle() int {\n\treturn 5\n}\n',
    'a/other_test.go': 'package a\nfunc TestOther(t T) {}',
    'b/b.go':
      'package b\nimport "m/a"\nfunc B() int { return a.A() }\nfunc Top() int { return a.High }',
    'b/b_test.go': 'package b\nfunc TestB(t T) { B() }',
    'b/top_test.go': 'package b\nfunc TestTop(t T) { Top() }',
  };

  test.each([
    ['a function', ['return 1', 'return 2'], ['a/other_test.go?', 'b/b_test.go']],
    ['one that nothing calls', ['return 5', 'return 6'], ['a/other_test.go?']],
    ['the place of a constant', ['\tHigh', '\tMid\n\tHigh'], ['a/other_test.go?', 'b/top_test.go']],
    [
      'what another package no longer builds without',
      ['func A()', 'func Z()'],
      ['a/other_test.go?', 'b/b_test.go', 'b/top_test.go'],
    ],
  ])('in Go, %s', async (_, edit, tests) => {
    expect((await impactOf(GO, { 'a/a.go': edit })).tests).toEqual(tests);
  });

  test('in Go, an import that is left unused breaks all that needs its package', async () => {
    const idle = 'package a\n\nimport (\n\t"m/log/v2"\n)\n\nfunc Say() {\n\tlog.Print()\n}\n';
    const { tests } = await impactOf(
      { ...GO, 'a/say.go': idle },
      { 'a/say.go': ['log.Print()', ''] },
    );
    expect(tests).toEqual(['a/other_test.go', 'b/b_test.go', 'b/top_test.go']);
  });

  test("in Go, a check at compile time breaks the package's importers, and a test may build a program", async () => {
    const files = {
      ...GO,
      'a/check.go': 'package a\nfunc _() { _ = x[Low-0] }',
      'cmd/tool/main.go': 'package main\nimport "m/b"\nfunc main() { b.Top() }',
      'e2e/run_test.go':
        'package e2e\nfunc TestRun(t T) { exec.Command("go", "run", "../cmd/tool") }',
    };
    const { tests } = await impactOf(files, { 'a/a.go': ['iota', 'iota + 1'] });
    expect(tests).toEqual([
      'a/other_test.go?',
      'b/b_test.go?',
      'b/top_test.go?',
      'e2e/run_test.go?',
    ]);
  });

  test('in Rust, a file of product code is among the tests only if one of its own is reached', async () => {
    const files = {
      'Cargo.toml': '[package]\nname = "app"\nedition = "2021"',
      'src/lib.rs': 'pub mod a;\npub mod b;',
      'src/a.rs': 'pub fn a() -> u8 {\n    1\n}\n#[test]\nfn checks() { a(); }',
      'src/b.rs': 'pub fn b() -> u8 { crate::a::a() }\n#[test]\nfn idle() {}',
      'tests/all.rs': '#[test]\nfn all() { app::b::b(); }',
    };
    expect(await impactOf(files, { 'src/a.rs': ['1', '2'] })).toMatchObject({
      files: ['src/b.rs'],
      tests: ['src/a.rs', 'tests/all.rs'],
    });
  });

  describe('in Rust, tests that macros write', () => {
    const A = 'pub fn a() -> u8 {\n    1\n}\n';
    const RULES = 'macro_rules! case { ($n:ident) => { #[test] fn $n() { crate::a::a(); } }; }\n';
    const testsOf = async (files) => {
      const crate = {
        'Cargo.toml': '[package]\nname = "app"\nedition = "2021"',
        'src/lib.rs': 'pub mod a;\npub mod b;',
        'src/a.rs': A,
      };
      return (await impactOf({ ...crate, ...files }, { 'src/a.rs': ['1', '2'] })).tests;
    };

    test.each([
      ['rules in a module of tests', `#[cfg(test)]\nmod tests { ${RULES} case!(one); }`],
      ['rules at the top of the file', `${RULES}case!(one);`],
      [
        'rules that use others',
        `${RULES}macro_rules! all { ($n:ident) => { case!($n); }; }\nall!(x);`,
      ],
      ["another crate's macro", '#[cfg(test)]\nmod t { mod deep { rig::law!(crate::a::a()); } }'],
      ['a macro under its own cfg', '#[cfg(test)]\nrig::law!(crate::a::a());'],
      ['a test inside a macro', 'proptest! { #[test] fn p(x in 0..9) { crate::a::a(); } }'],
      ["a crate's attribute", '#[wasm_bindgen_test]\nfn t() { crate::a::a(); }'],
      ['an attribute under a cfg', '#[cfg_attr(any(unix, x), test)]\nfn t() { crate::a::a(); }'],
    ])('are found by %s', async (_, text) => {
      expect(await testsOf({ 'src/b.rs': text })).toEqual(['src/b.rs']);
    });

    test('are found where rules from another file are used', async () => {
      const files = {
        'src/lib.rs': '#[macro_use]\nmod rules;\npub mod a;\npub mod b;\n#[cfg(test)]\nmod checks;',
        'src/rules.rs': RULES,
        'src/b.rs': 'mod inner { case!(one); }',
        'src/checks.rs': 'case!(two);',
      };
      expect(await testsOf(files)).toEqual(['src/b.rs', 'src/checks.rs']);
    });

    test('are found in a module of a folder of tests', async () => {
      const files = {
        'tests/all/main.rs': 'mod laws;',
        'tests/all/laws.rs': 'rig::law!(app::a::a());',
      };
      expect(await testsOf(files)).toContain('tests/all/laws.rs');
    });

    test.each([
      ['data', '#[cfg(test)]\nmod rig { lazy_static! { static ref A: u8 = crate::a::a(); } }'],
      ['product code', 'register!(crate::a::a());'],
      ['rules that are not used', RULES],
      ['a cfg of tests', '#[cfg_attr(any(unix, test), inline)]\nfn t() { crate::a::a(); }'],
    ])('are not seen in %s', async (_, text) => {
      expect(await testsOf({ 'src/b.rs': text })).toEqual([]);
    });
  });

  test('in Rust, the libraries of a program do not start it, though they lie in its folder', async () => {
    const crate = (name, rest = '') => `[package]\nname = "${name}"\nedition = "2021"\n${rest}`;
    const test = '#[test]\nfn works() {}';
    const files = {
      'Cargo.toml': crate(
        'app',
        '[dependencies]\nglobs = { path = "globs" }\n[dev-dependencies]\nrig = { path = "rig" }',
      ),
      'src/main.rs': 'fn main() {\n    println!("1");\n}',
      'tests/cli.rs': test,
      'globs/Cargo.toml': crate('globs', '[dependencies]\nchars = { path = "../chars" }'),
      'globs/src/lib.rs': test,
      'chars/Cargo.toml': crate('chars'),
      'chars/tests/all.rs': test,
      'rig/Cargo.toml': crate('rig'),
      'rig/src/lib.rs': test,
      'smoke/Cargo.toml': crate('smoke'),
      'smoke/tests/all.rs': test,
    };
    expect((await impactOf(files, { 'src/main.rs': ['1', '2'] })).tests).toEqual([
      'rig/src/lib.rs?',
      'smoke/tests/all.rs?',
      'tests/cli.rs?',
    ]);
  });

  test('in Java, what only a framework runs concerns the tests of its module', async () => {
    const files = {
      'src/main/java/p/Api.java':
        'package p;\n@RestController\nclass Api {\n  @GetMapping("/a")\n  int a() {\n    return 1;\n  }\n}',
      'src/test/java/p/WebTest.java': 'package p; class WebTest { @Test void gets() {} }',
    };
    expect(
      await impactOf(files, { 'src/main/java/p/Api.java': ['return 1', 'return 2'] }),
    ).toMatchObject({
      tests: ['src/test/java/p/WebTest.java?'],
      impactedRoutes: [{ name: 'GET /a' }],
      widened: [{ folder: '.' }],
    });
  });

  test('in Java, it also concerns the tests of the modules that depend on that one', async () => {
    const idOf = (name) => `<groupId>g</groupId><artifactId>${name}</artifactId>`;
    const module = (name, needs) => ({
      [`${name}/pom.xml`]: `<project>${idOf(name)}<dependencies>${needs ? `<dependency>${idOf(needs)}</dependency>` : ''}</dependencies></project>`,
      [`${name}/src/test/java/${name}/ATest.java`]: `package ${name}; class ATest { @Test void t() {} }`,
    });
    const names = ['base', 'web', 'app', 'e2e', 'other'];
    const api = 'web/src/main/java/web/Api.java';
    const files = {
      'pom.xml': `<project>${idOf('all')}<modules>${names.map((name) => `<module>${name}</module>`).join('')}</modules></project>`,
      ...module('base'),
      ...module('web', 'base'),
      ...module('app', 'web'),
      ...module('e2e', 'app'),
      ...module('other', 'base'),
      [api]: 'package web;\n@RestController\nclass Api { @GetMapping("/a") int a() { return 1; } }',
    };
    const { tests } = await impactOf(files, { [api]: ['return 1', 'return 2'] });
    expect(tests.map((path) => path.split('/')[0]).sort()).toEqual(['app', 'e2e', 'web']);
  });
});

test.each([
  [
    "Django's views",
    '',
    { 'shop/shop/urls.py': 'from shop.code import run\n\nurlpatterns = [run]\n' },
  ],
  ["pytest's plugins", '[project.entry-points.pytest11]\nshop = "shop.code"\n', {}],
])(
  "%s concern their package's dependents, the root's own tests among them",
  async (_, more, own) => {
    const project = (name, needs, rest = '') =>
      `[project]\nname = "${name}"\ndependencies = [${needs}]\n${rest}`;
    const members = '[tool.uv.workspace]\nmembers = ["shop", "mail", "admin"]\n';
    const source = '[tool.uv.sources]\nshop = { workspace = true }\n';
    const test = 'def test_it():\n    pass\n';
    const files = {
      'pyproject.toml': project('site', '"shop"', members + source),
      'tests/test_site.py': test,
      'shop/pyproject.toml': project('shop', '', more),
      'shop/shop/__init__.py': '',
      'shop/shop/code.py': 'def run():\n    return 1\n',
      'admin/pyproject.toml': project('admin', '"shop"', source),
      'admin/tests/test_admin.py': test,
      'mail/pyproject.toml': project('mail', ''),
      'mail/tests/test_mail.py': test,
      ...own,
    };
    expect((await impactOf(files, { 'shop/shop/code.py': ['1', '2'] })).tests).toEqual([
      'admin/tests/test_admin.py?',
      'tests/test_site.py?',
    ]);
  },
);

test('a name that a package no longer exports is a high risk, though no symbol has changed', async () => {
  const files = {
    'package.json': { name: 'a', main: 'index.ts' },
    'index.ts': "export { a as b } from './a';\n",
    'a.ts': 'export function a() {}\n',
  };
  expect((await impactOf(files, { 'index.ts': ['as b', 'as c'] })).riskCauses).toEqual([
    { risk: 'high', text: 'It removes or renames public API: b.' },
  ]);
});

test('a call of a deleted function is a high risk, though its file still loads', async () => {
  const code = 'def _low():\n    return 1\n\ndef top():\n    return _low()\n';
  const report = await impactOf({ 'a.py': code }, { 'a.py': ['def _low():\n    return 1\n', ''] });
  expect(report.riskCauses[0]).toEqual({
    risk: 'high',
    text: '1 file needs something that is not there: a.py.',
  });
});

test('a local function has no namesakes, and a style sheet only possibly matters', async () => {
  const files = {
    'a.js':
      "import './a.css';\nexport function a() {\n  function onClick() {\n    return 1;\n  }\n  return onClick;\n}",
    'a.css': 'a { top: 0 }',
    'b.js': 'export function b(props) {\n  props.onClick();\n}',
  };
  expect((await impactOf(files, { 'a.js': ['return 1', 'return 2'] })).files).toEqual([]);
  expect((await impactOf(files, { 'a.css': ['0', '1px'] })).files).toEqual(['a.js?']);
});

test("a method's name in a type leads nowhere", async () => {
  const files = {
    'a.ts': 'export class A {\n  start() {\n    return 1;\n  }\n}',
    'b.ts': "export interface B {\n  step: 'start';\n}",
    'a.test.ts':
      "import { A } from './a';\nimport type { B } from './b';\nit('b', () => [A] as B);",
  };
  const { impactedTests } = await impactOf(files, { 'a.ts': ['return 1', 'return 2'] });
  expect(impactedTests.flatMap(({ reasons }) => reasons.map(({ id }) => id))).not.toContain(
    'b.ts::B',
  );
});
