import { groupBy } from '@codegenie/contracts';
import { nameOf } from './paths.ts';

/** The names that each language's runners look for by default. */
const TEST_NAME = new RegExp(
  [
    /[.-](?:test|spec|cy|test-d|tst)\.[cm]?[jt]sx?$|^test\.[cm]?[jt]sx?$/,
    /^test_.*\.(?:py|rb)$|^tests\.py$/,
    /_test\.(?:py|go|rb|exs|dart|cc|cpp|ts)$|_spec\.rb$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

/** These names also fit product code, so they count only in a folder of tests. */
const TEST_CLASS =
  /^Test[A-Z].*\.java$|(?:Tests?|TestCase|IT|Spec)\.(?:java|kt|groovy|scala|cs|php|swift)$/;
const JAVA_SUFFIX = /(?:Tests?|IT)\.java$/;
const JAVA_BASE = /Abstract|Base|TestCase|Contract|Support/;
const TEST_FOLDER = /^(?:.*?\/)?(?:_*tests?_*|javatests|spec|e2e|[\w.-]*Tests?)\//;

/** Up to a source set. The folders below it spell a package's name, and say nothing of tests. */
const SOURCE_SET = /^(?:.*?\/)??src\/([\w-]+)\/(?=(?:java\d*|kotlin|groovy|scala)\/)/;
const TEST_SET = /(?:^|[/_-]|java|int|integ)test|Test|(?:^|\/)(?:it|e2e)(?:\/|$)/;

/** Go builds whatever else it finds, wherever that lies. */
const GO_TEST_CODE = /_test\.go$|(?:^|\/)testdata\//;

/** Under a crate's `src`, `test` and `spec` are as often modules of the product. */
const RUST_MODULES = /(?<=^|\/)src\/.*/;
const RUST_TEST_MODULE = /[/_]tests(?:\/|\.rs$)/;

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const SUPPORT = /(?:^|\/)(?:_|(?:support|helpers?|utils?|setup)(?:\/|\.[^/]*$))/;

/** For the name of a source set, such as `testFixtures` or `it`. */
export function isTestSet(name: string): boolean {
  return TEST_SET.test(name);
}

/** The outermost folder of tests around a file, ending in a slash. */
export function testFolderOf(path: string): string | undefined {
  const [folder, set] = SOURCE_SET.exec(path) ?? [];
  return TEST_FOLDER.exec(folder ?? path)?.[0] ?? (set && isTestSet(set) ? folder : undefined);
}

export function isNamedAsTest(path: string): boolean {
  const name = nameOf(path);
  return TEST_NAME.test(name) || (TEST_CLASS.test(name) && testFolderOf(path) !== undefined);
}

/** Whether it takes a look at a Java class to tell if a runner would run it. */
export function mayServeTests(path: string): boolean {
  return JAVA_BASE.test(nameOf(path)) || !JAVA_SUFFIX.test(path);
}

/** A class that is named as a test and has none may inherit them. `declaration` ends before its body. */
export function runsAsJavaTest(path: string, declaration: string, hasTests: boolean): boolean {
  if (/\b(?:abstract|interface)\b/.test(declaration)) return false;
  return hasTests || /\b(?:extends|implements)\b/.test(declaration) || JAVA_SUFFIX.test(path);
}

/** Whether a file is a test, or is there to serve tests. */
export function isTestCode(path: string): boolean {
  if (path.endsWith('.go')) return GO_TEST_CODE.test(path);
  if (path.endsWith('.rs')) {
    return TEST_FOLDER.test(path.replace(RUST_MODULES, '')) || RUST_TEST_MODULE.test(path);
  }
  return testFolderOf(path) !== undefined || isNamedAsTest(path) || nameOf(path) === 'conftest.py';
}

/**
 * Mocha, AVA and Jest take every script in their test folder. Where a folder has files that are
 * named as tests, the others in it are their helpers or inputs.
 */
export function plainlyNamedScripts(files: readonly string[], named: readonly string[]): string[] {
  const taken = new Set(named.map(testFolderOf));
  const scripts = groupBy(
    files.filter((path) => SCRIPT.test(path)),
    testFolderOf,
  );
  return [...scripts].flatMap(([folder, paths]) =>
    folder && !taken.has(folder) && /(?:^|\/)_*tests?_*\/$/.test(folder)
      ? paths.filter((path) => !SUPPORT.test(path.slice(folder.length)))
      : [],
  );
}

const OF_RUNNER = /(?:^|\/)(?:(?:jest|vitest|vite|karma|playwright|ava)\.[^/]*|\.mocharc\.\w+)$/;

/** Whether a file is named after a test runner, as its settings and its setup are. */
export function mayConfigureRunner(path: string): boolean {
  return OF_RUNNER.test(path) && !isNamedAsTest(path);
}

/** Whether a runner takes its settings from a file, and not only from one that imports it. */
export function isRunnerConfig(path: string): boolean {
  return mayConfigureRunner(path) && /\.(?:config|conf|workspace|mocharc)\./.test(path);
}
