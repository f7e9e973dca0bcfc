import { closureOf, type RepoSnapshot } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, nameOf, resolvePath } from '@codegenie/formats/paths';
import { isForeign, placeOf } from '@codegenie/formats/place';
import { openSource, type Source } from '@codegenie/formats/source';
import { isRunnerConfig, isTestCode, mayConfigureRunner } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import type { Reached, Spread } from '@codegenie/graph/reach';
import { loadedIn, loadedInManifest, type Mention } from './loaded-by-settings.ts';
import type { Starts, Widening } from './model.ts';
import { reachOfSettings } from './other-files.ts';

/* What a test runner's settings import or have it load runs with each of its tests, and none of those imports it. */

const ENDINGS = ['', '.js', '.ts', '.mjs', '.mts', '.cjs', '.cts', '.jsx', '.tsx'].flatMap((end) =>
  end ? [end, `/index${end}`] : end,
);

/** All the tests of each runner whose settings are reached, or a file that those load. */
export async function startsOfRunnerSettings(
  { reached, orphans }: Spread,
  graph: Graph,
  tree: RepoSnapshot,
): Promise<Starts> {
  const ways = [...reached.values()].filter(isLikely);
  const paths = new Set(ways.map(({ path }) => path));
  const widening = (settings: string, path: string, cause: string): Widening => ({
    folder: reachOfSettings(settings, graph),
    path,
    cause,
    isOfTests: true,
  });
  // Settings that only pass others on have no code to be reached.
  const ofSettings = [
    ...ways.flatMap((way) => (way.via ? [[way.path, way] as const] : [])),
    ...[...orphans].filter(([path, via]) => via.path !== path && !via.isPossible),
  ]
    .filter(([path]) => isRunnerConfig(path) && !isForeign(path))
    .map(([path, { seed }]) =>
      widening(path, graph.pathOf(seed.id) ?? path, `is used by ${path}, which sets how tests run`),
    );
  const mayLoadAny = [...paths].some((path) => /\.[cm]?[jt]sx?$/.test(path));
  const loads = mayLoadAny ? await loadsIn(graph, tree) : [];
  const own = loads.filter(({ path }) => paths.has(path));
  const ofFiles = own.map(({ settings, path }) =>
    widening(settings, path, `is loaded with the tests, as ${settings} says`),
  );
  return {
    seeds: [],
    widenings: [...ofSettings, ...ofFiles],
    explained: own.map(({ path }) => path),
  };
}

/** Sure, or so but for a last string, as of a file that is read. Chains of guesses lead nearly anywhere. */
function isLikely({ path, how, isPossible, via }: Reached): boolean {
  // Settings name many files that they do not run.
  if (how === 'names') return !via?.isPossible && !mayConfigureRunner(path);
  return !isPossible;
}

interface Load {
  readonly settings: string;
  readonly path: string;
}

/** A graph lasts only until a file changes. */
const knownLoads = new WeakMap<Graph, readonly Load[]>();

async function loadsIn(graph: Graph, tree: RepoSnapshot): Promise<readonly Load[]> {
  const loads = knownLoads.get(graph) ?? (await findLoads(graph, openSource(tree)));
  knownLoads.set(graph, loads);
  return loads;
}

async function findLoads(graph: Graph, source: Source): Promise<Load[]> {
  const isManifest = (path: string): boolean => nameOf(path) === 'package.json';
  const all = source.files.filter(
    (path) => (isManifest(path) || mayConfigureRunner(path)) && !isForeign(path),
  );
  const heirsOf = (path: string): string[] =>
    graph
      .usagesOf(path)
      .flatMap((usage) =>
        usage.kind === 'import' && mayConfigureRunner(usage.path) ? usage.path : [],
      );
  const loaded = await source.readAll(all, async (text, path) => {
    const mentions = isManifest(path) ? await loadedInManifest(text, path) : loadedIn(text);
    const users = mentions.length > 0 ? [...closureOf([path], heirsOf)] : [];
    return users.flatMap((settings) =>
      mentions.flatMap((mention) => loadOf(mention, settings, source)),
    );
  });
  return loaded.flat();
}

/** A runner's root may lie above its settings. */
function loadOf({ text, isStandIn }: Mention, settings: string, source: Source): Load[] {
  const path = foldersUpFrom(folderOf(settings))
    .flatMap((folder) => ENDINGS.map((end) => resolvePath(folder, text) + end))
    .find(source.has);
  if (path === undefined) return [];
  // An alias of product code concerns only the tests that import it.
  return isStandIn && !isTestCode(path) && placeOf(path) !== 'fixture' ? [] : [{ settings, path }];
}
