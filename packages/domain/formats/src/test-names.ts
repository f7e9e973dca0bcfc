import { nameOf } from './paths.ts';

/** The names that each language's runners look for by default. */
const TEST_NAME = new RegExp(
  [
    /[.-](?:test|spec|cy|test-d)\.[cm]?[jt]sx?$|^test\.[cm]?[jt]sx?$/,
    /^test_.*\.(?:py|rb)$|^tests\.py$/,
    /_test\.(?:py|go|rb|exs|dart|cc|cpp|ts)$|_spec\.rb$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

/** These names also fit product code, so they count only in a folder of tests. */
const TEST_CLASS =
  /^Test[A-Z].*\.java$|(?:Tests?|TestCase|IT|Spec)\.(?:java|kt|groovy|scala|cs|php|swift)$/;
const TEST_FOLDER = /^(?:.*?\/)?(?:_*tests?_*|spec|e2e|[\w.-]*Tests?)\//;

/** The outermost folder of tests around a file, ending in a slash. */
export function testFolderOf(path: string): string | undefined {
  return TEST_FOLDER.exec(path)?.[0];
}

export function isNamedAsTest(path: string): boolean {
  const name = nameOf(path);
  return TEST_NAME.test(name) || (TEST_CLASS.test(name) && testFolderOf(path) !== undefined);
}

/** Whether a file is a test, or is there to serve tests. */
export function isTestCode(path: string): boolean {
  return testFolderOf(path) !== undefined || isNamedAsTest(path) || nameOf(path) === 'conftest.py';
}
