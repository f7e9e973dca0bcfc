import { unique, uniqueBy } from '@codegenie/contracts';
import { folderOf, nameOf, pathsBelow } from '@codegenie/formats/paths';
import { onlyDeclares, placeOf } from '@codegenie/formats/place';
import { isNamedAsTest, isTestCode, testFolderOf } from '@codegenie/formats/test-names';
import { type Graph, symbolId } from '@codegenie/graph';
import type { Reached, Seed, Spread } from '@codegenie/graph/reach';
import { testsIn } from '../tests/runnable.ts';
import { roleOf } from './file-roles.ts';
import type { Widening } from './model.ts';

/** What people and tools run, and no test would load without naming it. */
const STANDS_ALONE = /(?:^|\/)(?:scripts?|tools?|bin|hack|ci)\/|\.config\.\w+$|^[^/]*file\.\w+$/;
/** What a runner's settings may load before the tests. */
const SETS_UP = /setup|helper|env|global|init|require|common|hooks|bootstrap|register|plugin/i;
/** A judgment: fewer files than this that nothing imports are as likely dead as loaded by their folder. */
const MIN_PLUGINS = 4;
const ENTRY_POINT = /^(?:index|main|cli|mod|__init__|__main__|manage|[aw]sgi)\./;
const DJANGO_ROOTS = ['urlpatterns', 'INSTALLED_APPS', 'MIDDLEWARE'];

/** Where a walk has come to something that only what the graph cannot see would run. */
export function wideningsOf(reach: Spread, graph: Graph, handled: ReadonlySet<string>): Widening[] {
  const ofOrphans = [...reach.orphans].flatMap(([path, via]) =>
    handled.has(path) ? [] : (wideningOf(path, via, graph) ?? []),
  );
  const ofUnseen = reach.unseen
    .filter(({ path }) => !isTestCode(path) && !placeOf(path))
    .map(({ path }) => ({
      folder: packageFolderOf(path, graph),
      path,
      cause: 'is run by a framework or as a program, which tests may start',
      isOfTests: true,
      isStarted: true,
      isProgram: true,
    }));
  return [...ofOrphans, ...ofUnseen, ...wideningsOfDjango(reach, graph)];
}

/** Django loads its URLs and its settings by name, so a test gets to a view or a middleware with no import. */
function wideningsOfDjango({ reached }: Spread, graph: Graph): Widening[] {
  return unique(Array.from(reached.values(), ({ path }) => path))
    .filter((path) => path.endsWith('.py'))
    .filter((path) => DJANGO_ROOTS.some((name) => graph.locate(symbolId(path, name))))
    .filter((path) => !isNamedAsTest(path) && (isTestCode(path) || !placeOf(path)))
    .map((path) => ({
      folder: packageFolderOf(path, graph),
      path,
      cause: 'is loaded by Django, to which any test may send a request',
      isOfTests: true,
      isStarted: true,
    }));
}

function wideningOf(path: string, via: Reached, graph: Graph): Widening | undefined {
  const folder = packageFolderOf(path, graph);
  const place = placeOf(path);
  if ((roleOf(path) ?? 'snapshot') !== 'snapshot') return undefined;
  const isChanged = via.path === path && !via.via;
  if (isTestCode(path) || place === 'fixture') return wideningOfTests(path, folder, isChanged);
  if ((place && place !== 'template') || STANDS_ALONE.test(path) || onlyDeclares(path))
    return undefined;
  if (!graph.isCode(path))
    return { folder, path, cause: 'is not code that the graph reads, and no code names it' };
  if (ENTRY_POINT.test(nameOf(path)) || !(isChanged || isLikePlugin(path, via, graph)))
    return undefined;
  return {
    folder,
    path,
    cause:
      'is not imported or named anywhere, so it may be loaded in a way that the graph cannot see',
  };
}

function wideningOfTests(path: string, folder: string, isChanged: boolean): Widening | undefined {
  // The walk knows which tests load a `conftest.py`.
  if (nameOf(path) === 'conftest.py' || !(isChanged || SETS_UP.test(nameOf(path))))
    return undefined;
  return {
    folder: testFolderOf(path)?.slice(0, -1) ?? folder,
    path,
    cause: 'serves tests, and none imports or names it',
    isOfTests: true,
  };
}

/** Whether it offers something, and most files of its folder are not imported either. */
function isLikePlugin(path: string, via: Reached, graph: Graph): boolean {
  if (via.how === 'names' || !graph.topLevelOf(path).some((id) => graph.end(id).exported))
    return false;
  const others = pathsBelow(folderOf(path), graph.paths).filter(
    (each) => folderOf(each) === folderOf(path) && graph.isCode(each) && !isTestCode(each),
  );
  const imported = new Set(
    others
      .flatMap(graph.usagesOf)
      .flatMap(({ kind, to, path: user }) => (kind === 'mention' || isTestCode(user) ? [] : to)),
  );
  return others.length - imported.size >= Math.max(MIN_PLUGINS, others.length / 2);
}

export function packageFolderOf(path: string, graph: Graph): string {
  const [id] = graph.packagesOf(path);
  return id === undefined ? '.' : folderOf(graph.pathOf(id) ?? '.');
}

/** Each file of code in a widened folder. What depends on those follows from the walk. */
export function seedsOfWidening(
  { folder, path, cause, isOfTests, except = [] }: Widening,
  graph: Graph,
): Seed[] {
  const ids = isOfTests
    ? pathsBelow(folder, testsIn(graph)).filter(
        (test) => except.length === 0 || !except.includes(packageFolderOf(test, graph)),
      )
    : pathsBelow(folder, graph.paths).filter((each) => graph.isCode(each));
  const isEnd = isOfTests === true && areAllSuchTests(ids, graph);
  return ids.map((id) => ({ id, cause: `${path} ${cause}`, isPossible: true, isEnd }));
}

/** Whether no other test is in a language that could use one of these. */
function areAllSuchTests(tests: readonly string[], graph: Graph): boolean {
  const own = new Set(tests);
  const samples = uniqueBy(tests, (path) => graph.rulesOf(path));
  return testsIn(graph).every(
    (path) => own.has(path) || !samples.some((each) => graph.canMean(path, each)),
  );
}
