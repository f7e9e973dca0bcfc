import { isTestCode } from './test-names.ts';

test.each([
  'pkg/a_test.go',
  'pkg/testdata/a.go',
  'src/test/java/com/x/Helper.java',
  'core/src/testFixtures/java/com/x/Fake.java',
  'src/integration-test/java/com/x/A.java',
  'src/it/java/com/x/A.java',
  'tests/app/src/main/java/com/x/A.java',
  'javatests/com/x/A.java',
  'tests/common/mod.rs',
  'tests/app/src/main.rs',
  'src/parser/tests.rs',
  'src/tests/parser.rs',
])('%s is test code', (path) => expect(isTestCode(path)).toBe(true));

test.each([
  'test/helpers.go',
  'pkg/spec/spec.go',
  'src/main/java/com/x/test/Runner.java',
  'core/src/main/java/com/x/test/SpringBootTest.java',
  'src/latest/java/com/x/A.java',
  'src/commands/test.rs',
  'crates/target/src/spec/mod.rs',
  'src/contests.rs',
])('%s is product code', (path) => expect(isTestCode(path)).toBe(false));
