import { groupBy, lazy, memoized, memoizedWeakly } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import { isAside, isInForeignFolder } from '@codegenie/formats/place';
import {
  isNamedAsTest,
  mayServeTests,
  plainlyNamedScripts,
  runsAsJavaTest,
  testFolderOf,
} from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import { modulesWithWrittenTests } from './written-by-macros.ts';

const MAY_BE_TEST = /test|spec|e2e|\.(?:cy|tst)\.|\/it\//i;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const IGNORED_BY_GO = /(?:^|\/)(?:[._]|testdata\/|vendor\/)/;
const CARGO_TEST = /^(.*\/)?tests\/[^/]+(?:\/main)?\.rs$/;
const CARGO_BENCH = /(?:^|\/)benches\//;
const NOT_PYTEST = /(?:^|\/)(?:conftest|__init__)\.py$/;
const MODULE_NAMED_TEST = /(?:^|\/)(?:src|lib)\/test\.\w+$/;

/** Tells the files that a test runner loads. It is asked about every file, so most need no look inside. */
export const testFileFinder = memoizedWeakly((graph: Graph): ((path: string) => boolean) => {
  const withTests = lazy(
    () =>
      new Set([
        ...graph.pathsWithTests(),
        ...Array.from(modulesWithWrittenTests(graph), (id) => graph.pathOf(id)),
      ]),
  );
  const plain = lazy(() => plainScriptsOf(graph));

  const isLoaded = (path: string, hasTests: boolean): boolean => {
    if (path.endsWith('.rs')) return hasTests ? !CARGO_BENCH.test(path) : isCargoTest(path, graph);
    if (path.endsWith('.java')) return isJavaTest(path, hasTests, graph);
    if (isNamedAsTest(path)) return hasTests || !MODULE_NAMED_TEST.test(path);
    return hasTests ? mayHoldTests(path) : SCRIPT.test(path) && plain().has(path);
  };

  return memoized((path: string) => {
    if (path.endsWith('.go')) return path.endsWith('_test.go') && !IGNORED_BY_GO.test(path);
    const hasTests = withTests().has(path);
    const mayBeOne = hasTests || MAY_BE_TEST.test(path);
    return mayBeOne && !isInForeignFolder(path) && isLoaded(path, hasTests);
  });
});

/** All of those files, sorted. */
export const testsIn = memoizedWeakly((graph: Graph): readonly string[] =>
  graph.paths.filter(testFileFinder(graph)),
);

/** For a file that is not named as a test. In docs and examples, tests are mostly for show. */
function mayHoldTests(path: string): boolean {
  return !NOT_PYTEST.test(path) && (testFolderOf(path) !== undefined || !isAside(path));
}

/** A few named tests among many plainly named ones do not make helpers of the rest. */
function plainScriptsOf(graph: Graph): Set<string> {
  const isOwnScript = (path: string): boolean =>
    path.includes('test') && SCRIPT.test(path) && !isInForeignFolder(path);
  const scripts = graph.paths.filter(isOwnScript);
  const unnamed = groupBy(
    graph.pathsWithTests().filter((path) => isOwnScript(path) && !isNamedAsTest(path)),
    testFolderOf,
  );
  const named = [...groupBy(scripts.filter(isNamedAsTest), testFolderOf)].flatMap(
    ([folder, paths]) => (paths.length >= (unnamed.get(folder)?.length ?? 0) ? paths : []),
  );
  const withTests = new Set(graph.pathsWithTests());
  const busy = new Set(scripts.filter((path) => withTests.has(path)).map(branchOf));
  const busyRoots = new Set(unnamed.keys());
  return new Set(
    plainlyNamedScripts(scripts, named).filter(
      (path) => !busyRoots.has(testFolderOf(path)) || busy.has(branchOf(path)),
    ),
  );
}

/** The folder directly in a folder of tests. Where others have tests, one without holds inputs. */
function branchOf(path: string): string {
  const root = testFolderOf(path) ?? '';
  return path.slice(0, Math.max(root.length, path.indexOf('/', root.length)));
}

/** Cargo builds each of these as a test, even if macros write all that is in it. */
function isCargoTest(path: string, graph: Graph): boolean {
  const match = CARGO_TEST.exec(path);
  return match !== null && graph.pathOf(`${match[1] ?? ''}Cargo.toml`) !== undefined;
}

function isJavaTest(path: string, hasTests: boolean, graph: Graph): boolean {
  if (!hasTests && !isNamedAsTest(path)) return false;
  if (hasTests && !mayServeTests(path)) return true;
  const signature = graph.node(`${path}::${nameOf(path).slice(0, -'.java'.length)}`)?.signature;
  return signature === undefined || runsAsJavaTest(path, signature, hasTests);
}
