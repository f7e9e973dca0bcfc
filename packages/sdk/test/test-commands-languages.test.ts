import { commandsFor, quickFor, reportFor } from './test-commands.ts';

describe('Python', () => {
  const CASE = 'def test_a(): pass';
  const TWO = { '*tests/test_a.py': CASE, 'tests/test_b.py': CASE };
  const PROJECT = '[project]\nname = "a"\n';

  test.each([
    [{}, 'python -m pytest'],
    [{ 'poetry.lock': '', 'pyproject.toml': PROJECT }, 'poetry run pytest'],
    [
      { 'uv.lock': '', 'pyproject.toml': `${PROJECT}[dependency-groups]\ntests = ["pytest"]` },
      'uv run --group tests pytest',
    ],
    [
      { 'pyproject.toml': '[tool.poe.tasks]\ntest = "A=1 pytest --cov a -n 2 tests"' },
      'A=1 python -m pytest -n 2',
    ],
    [{ 'manage.py': 'import django', 'conftest.py': '' }, 'python -m pytest'],
    [{ 'pyproject.toml': PROJECT, 'tests/pytest.ini': '[pytest]' }, 'python -m pytest'],
  ])('with %j', async (files, start) => {
    expect(await commandsFor({ ...files, ...TWO })).toEqual([`${start} tests/test_a.py`]);
  });

  test('a member of a uv workspace runs in its folder', async () => {
    const files = {
      'uv.lock': '',
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["a"]',
      'a/pyproject.toml': `${PROJECT}[dependency-groups]\ndev = ["pytest"]`,
      '*a/test_a.py': CASE,
    };
    expect(await commandsFor(files)).toEqual(['(cd a && uv run pytest)']);
  });

  test('a path that pytest would misread gives way to its folder', async () => {
    const files = { ...TWO, '*tests/[id]/test_c.py': CASE, '*@d/test_d.py': CASE };
    expect(await commandsFor(files)).toEqual(['python -m pytest tests ./@d/test_d.py']);
  });

  test('Django without pytest has its own runner', async () => {
    expect(await commandsFor({ 'manage.py': 'import django', ...TWO })).toEqual([
      'python manage.py test tests.test_a',
    ]);
  });

  test.each([
    ['TestA', 'test_a.py::TestA::test_a'],
    ['Mixin', 'test_a.py -k test_a'],
  ])('a case in the class %s', async (name, args) => {
    const files = {
      'lib.py': 'def f(): pass',
      'test_a.py': `from lib import f\nclass ${name}:\n  def test_a(self): f()`,
    };
    expect(await quickFor(files, 'lib.py::f')).toBe(`python -m pytest ${args}`);
  });
});

describe('Go', () => {
  const testOf = (head = '') => `${head}\npackage a\nfunc TestA(t *testing.T) { F() }`;

  test('each module and each set of tags has a command', async () => {
    const files = {
      'go.mod': 'module a',
      '*a_test.go': testOf(),
      '*b/b_test.go': testOf('//go:build linux && !race'),
      '*c/c_test.go': testOf('//go:build (e2e || go1.21) && !(short || fast)'),
      '*d/d_test.go': testOf('//go:build ignore'),
      'tools/go.mod': 'module tools',
      '*tools/e_test.go': testOf(),
    };
    expect(await commandsFor(files)).toEqual([
      'go test . ./b',
      'go test -tags=e2e ./c',
      '(cd tools && go test ./...)',
    ]);
  });

  test('cases are named whole', async () => {
    const files = { 'go.mod': 'module a', 'a.go': 'package a\nfunc F() {}', 'a_test.go': testOf() };
    expect(await quickFor(files, 'a.go::F')).toBe("go test -run '^(TestA)$' .");
  });
});

describe('Cargo', () => {
  const CASE = '#[test]\nfn works() {}';
  const CRATE = '[package]\nname = "a"\nedition = "2021"\n';

  test('a file is run by the target that it is part of, with the features that it needs', async () => {
    const files = {
      'Cargo.toml': '[workspace]\nmembers = ["a"]',
      'a/Cargo.toml': `${CRATE}[[test]]\nname = "slow"\nrequired-features = ["x"]`,
      'a/src/lib.rs': 'mod inner;',
      '*a/src/inner.rs': CASE,
      'a/tests/big/main.rs': 'mod part;',
      '*a/tests/big/part.rs': CASE,
      '*a/tests/slow.rs': `#![cfg(all(feature = "y", not(feature = "z")))]\n${CASE}`,
      'a/tests/other.rs': CASE,
    };
    expect(await commandsFor(files)).toEqual([
      '(cd a && cargo test --lib --test=big)',
      '(cd a && cargo test --features=x,y --test=slow)',
    ]);
  });

  test('the features that gate a module or all its tests are on, unless they are by default', async () => {
    const features =
      'default = ["all"]\nall = ["d"]\nd = []\nj = []\nk = []\nm = []\nn = []\nt = []';
    const files = {
      'Cargo.toml': `${CRATE}[features]\n${features}`,
      'src/lib.rs': `#[cfg(feature = "d")]\nmod a;\n#[cfg(feature = "n")]\nmod other;
#[cfg(any(\n  feature = "j",\n  feature = "k"\n))]\n/// Words;\npub mod b;`,
      '*src/a.rs': `#[cfg(all(test, feature = "t"))]\nmod tests {\n${CASE}
#[cfg(feature = "n")]\n#[test]\nfn rare() {}\n}`,
      'src/b.rs': '#[cfg(all(feature = "m", feature = "undeclared"))] mod c;',
      '*src/b/c.rs': CASE,
      'src/other.rs': CASE,
    };
    expect(await commandsFor(files)).toEqual(['cargo test --features=j,m,t --lib']);
  });

  test('cases are named with their module', async () => {
    const code = 'fn f() {}\nmod tests {\n#[test]\nfn works() { super::f(); }\n}';
    expect(await quickFor({ 'Cargo.toml': CRATE, 'src/main.rs': code }, 'src/main.rs::f')).toBe(
      'cargo test --bin=a -- tests::works',
    );
  });
});

describe('Java', () => {
  const classes = (...paths) =>
    Object.fromEntries(
      paths.map((path) => [
        `${path}.java`,
        `package p; class ${path.split('/').at(-1)} { @Test void a() {} }`,
      ]),
    );
  const pom = (body = '') => `<project>${body}</project>`;
  const NESTED = {
    'src/main/java/p/Lib.java': 'package p; class Lib { static void f() {} }',
    'src/test/java/p/ATest.java':
      'package p; class ATest { @Nested class In { @Test void a() { Lib.f(); } } }',
  };
  const MAY_LACK = '-Dsurefire.failIfNoSpecifiedTests=false';

  test('Maven runs modules from the top of their reactor', async () => {
    const files = {
      mvnw: '',
      'pom.xml': pom('<modules><module>apps</module></modules>'),
      'apps/pom.xml': pom(
        '<profiles><profile><id>all</id><modules><module>web</module></modules></profile></profiles>',
      ),
      'apps/web/pom.xml': pom('<build>maven-failsafe-plugin</build>'),
      'alone/pom.xml': pom(),
      ...classes('*alone/src/test/java/p/Checks'),
      ...classes('*apps/web/src/test/java/p/ATest', '*apps/web/src/test/java/p/BIT'),
    };
    expect(await commandsFor(files)).toEqual([
      '(cd alone && ../mvnw test -Dtest=p.Checks)',
      `./mvnw test -Pall -pl apps/web -am -Dtest=p.ATest ${MAY_LACK}`,
      `./mvnw verify -Pall -pl apps/web -am -Dit.test=p.BIT -Dfailsafe.failIfNoSpecifiedTests=false -Dtest=none ${MAY_LACK}`,
    ]);
  });

  test("Gradle runs the task of each project's source set", async () => {
    const report = await reportFor({
      gradlew: '',
      'settings.gradle': "include 'a', 'b', 'phone'\nproject(':b').projectDir = file('libs/b')",
      'phone/build.gradle': 'android {\n}',
      'computed/build.gradle': '',
      ...classes('*a/src/test/java/p/ATest', '*libs/b/src/test/java/p/BTest'),
      ...classes('*a/src/integrationTest/java/p/CTest', '*computed/src/test/java/p/DTest'),
      ...classes('*phone/src/test/java/p/ETest', '*phone/src/androidTest/java/p/FTest'),
    });
    const commands = report.recommendedCommands.filter(({ kind }) => kind === 'tests');
    expect(commands.map(({ command }) => command)).toEqual([
      './gradlew :a:test --tests p.ATest :b:test --tests p.BTest',
      './gradlew :a:integrationTest --tests p.CTest',
      './gradlew -p ./computed test --tests p.DTest',
      './gradlew :phone:test',
    ]);
    expect(report.unrunnableTests).toEqual(['phone/src/androidTest/java/p/FTest.java']);
  });

  test.each([
    [{ 'pom.xml': pom() }, "mvn test '-Dtest=p.ATest$In#a'"],
    [{ 'build.gradle': '' }, "gradle :test --tests 'p.ATest$In.a'"],
  ])('a nested case with %j', async (build, command) => {
    expect(await quickFor({ ...build, ...NESTED }, 'Lib.f')).toBe(command);
  });
});
