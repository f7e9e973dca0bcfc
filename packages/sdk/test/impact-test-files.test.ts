import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

/** Checks that the files marked with a star, and no others, are taken for tests. */
async function expectStarred(marked) {
  const pathOf = (name) => name.replace(/^\*/, '');
  const files = Object.entries(marked).map(([name, text]) => [pathOf(name), text]);
  const repo = await open(folderWith(Object.fromEntries(files)));
  const { impactedTests } = await repo.impact({ targets: files.map(([path]) => path) });
  const starred = Object.keys(marked).filter((name) => name.startsWith('*'));
  expect(impactedTests.map(({ path }) => path).sort()).toEqual(starred.map(pathOf).sort());
}

const CASE = "it('works', () => {});";

test('scripts are tests by their name, their folder or their cases', () =>
  expectStarred({
    '*src/a.test.js': 'check();',
    '*checks/smoke.js': CASE,
    'docs/sample.js': CASE,
    'lib/test.js': 'export class Test {}',
    '*plain/test/app.js': CASE,
    '*plain/test/rules.js': 'tester.run();',
    'plain/test/support/server.js': 'listen();',
    'plain/test/pages/home.js': 'render();',
    'plain/test/fixtures/b.test.js': CASE,
    '*named/test/a.spec.js': CASE,
    'named/test/server.js': 'listen();',
    'named/test/shared.js': `export function suite() { ${CASE} }`,
  }));

test('a lone named test does not make helpers of plainly named ones', () =>
  expectStarred({
    '*tests/types/a.test.js': CASE,
    '*tests/lib/b.js': CASE,
    '*tests/lib/c.js': CASE,
    '*tests/lib/rules/d.js': 'tester.run();',
  }));

test('pytest, Go and Cargo load what their own rules say', () =>
  expectStarred({
    '*tests/test_a.py': 'def test_a(): pass',
    'tests/conftest.py': 'def test_client(): pass',
    'tests/factories.py': 'def make(): pass',
    '*a/a_test.go': 'package a',
    'a/testdata/b_test.go': 'package b',
    '_old/c_test.go': 'package c',
    'Cargo.toml': '[package]\nname = "a"',
    '*src/lib.rs': 'mod plain;\n#[cfg(test)]\nmod tests {\n#[test]\nfn works() {}\n}',
    'src/plain.rs': 'pub fn f() {}',
    '*tests/all.rs': 'cases!();',
    'tests/common/mod.rs': 'pub fn f() {}',
  }));

test('a Java class is a test if it can be made and has or inherits tests', () =>
  expectStarred({
    'src/test/java/AbstractShapeTest.java':
      'abstract class AbstractShapeTest { @Test void a() {} }',
    '*src/test/java/SquareTest.java': 'class SquareTest extends AbstractShapeTest {}',
    '*src/test/java/Checks.java': 'class Checks { @Test void a() {} }',
    'src/test/java/TestUtils.java': 'class TestUtils { static void a() {} }',
  }));

test('gather takes no more Java classes for tests than impact does', async () => {
  const classes = {
    CartTest: 'class CartTest { @Test void a() {} }',
    TestCart: 'public class TestCart { @Test void a() {} }',
    TestServer: 'public final class TestServer {}',
    AbstractCartTests: 'abstract class AbstractCartTests { @Test void a() {} }',
  };
  const files = Object.entries(classes).map(([name, text]) => [`src/test/java/${name}.java`, text]);
  const repo = await open(folderWith(Object.fromEntries(files)));
  const { testFiles } = await repo.impact({ targets: ['CartTest'] });
  expect([testFiles, (await repo.gather()).probes.tests.facts.files]).toEqual([2, 2]);
});
