import { closureOf, memoizedWeakly, type RepoSnapshot, unique } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import { isLoadedByConvention } from '@codegenie/formats/place';
import { type Graph, qualifiedNameIn, symbolId } from '@codegenie/graph';
import {
  moduleNamesOf,
  namersOf,
  type Reached,
  reachOf,
  type Spread,
} from '@codegenie/graph/reach';
import { testFileFinder } from '../tests/runnable.ts';
import { wideningsOf } from './blind-spots.ts';
import type { Widening } from './model.ts';
import {
  isSettings,
  type Mention,
  type MentionsByName,
  mentionsIn,
  SETTINGS,
  type SettingsRules,
} from './settings-files.ts';

/*
 * In Java and Python, settings name classes and functions for a framework to load: Spring's beans, the files of
 * `META-INF/services`, a handler for logging. Whatever reads such a file may then run what it names.
 */

/** A graph lasts only until a file changes. */
const knownWith = memoizedWeakly((_: Graph) => new Map<SettingsRules, MentionsByName>());

export interface BySettings {
  readonly spreads: readonly Spread[];
  readonly widenings: readonly Widening[];
}

/** Goes on from each file of settings that names something reached, as if that file had changed. */
export async function reachBySettings(
  starts: readonly Spread[],
  graph: Graph,
  tree: RepoSnapshot,
): Promise<BySettings> {
  const [spreads, widenings]: [Spread[], Widening[]] = [[], []];
  const causes = new Map<string, string>();
  for (let latest = starts; ; latest = spreads.slice(-1)) {
    const ways = latest.flatMap(({ reached }) => [...reached.values()]);
    const seeds = [];
    for (const { settings, name } of await mentionsOf(ways, graph, tree)) {
      if (causes.has(settings)) continue;
      const cause = `names ${name}, which is affected`;
      causes.set(settings, cause);
      seeds.push({ id: settings, cause, isPossible: true });
    }
    if (seeds.length === 0) return { spreads, widenings };
    const spread = reachOf(graph, seeds, testFileFinder(graph));
    spreads.push(spread);
    for (const widening of wideningsOf(spread, graph, new Set())) {
      const cause = causes.get(widening.path);
      widenings.push(
        cause ? { ...widening, cause: `${cause}, and may be loaded by a framework` } : widening,
      );
    }
  }
}

async function mentionsOf(
  ways: readonly Reached[],
  graph: Graph,
  tree: RepoSnapshot,
): Promise<Mention[]> {
  const found: Mention[] = [];
  for (const rules of SETTINGS) {
    const own = ways.filter(({ path }) => path.endsWith(rules.ending) || isSettings(path, rules));
    if (own.length === 0 || !graph.paths.some((path) => path.endsWith(rules.ending))) continue;
    const byName = knownWith(graph).get(rules) ?? (await mentionsIn(rules, tree));
    knownWith(graph).set(rules, byName);
    const isRead = ({ settings }: Mention): boolean =>
      isLoadedByConvention(settings) ||
      byName.has(nameOf(settings)) ||
      namersOf(graph, settings).length > 0;
    // Settings that list tests may only choose them, and a module's name is also that of its logger.
    const isSure = (path: string, { settings }: Mention): boolean =>
      !testFileFinder(graph)(path) && rules.loaded.test(settings);
    for (const id of byName.size > 0 ? outermostOf(own, graph) : []) {
      const path = id.slice(0, id.lastIndexOf('::'));
      found.push(
        ...ofSymbol(id, path, byName, graph).filter((each) => isSure(path, each) || isRead(each)),
      );
    }
    for (const path of unique(own.map(({ path }) => path)))
      found.push(...ofWhole(path, byName, rules).filter(isRead));
  }
  return found;
}

/** The outermost symbol around each that is reached, and what inherits from it. A file stands for all of its own. */
function outermostOf(ways: readonly Reached[], graph: Graph): Set<string> {
  const outermost = (id: string, path: string): string =>
    symbolId(path, qualifiedNameIn(id, path).replace(/\..*/, ''));
  return closureOf(
    ways.flatMap(({ id, path }) => (id === path ? graph.topLevelOf(path) : outermost(id, path))),
    (id) =>
      graph
        .usagesOf(id)
        .flatMap(({ kind, from, path }) => (kind === 'extends' ? outermost(from, path) : [])),
  );
}

function ofSymbol(id: string, path: string, byName: MentionsByName, graph: Graph): Mention[] {
  const isPassedOnBy = (module: string): boolean =>
    graph.usagesOf(id).some(({ kind, path: user }) => kind === 'name' && isIn(module, user));
  return (byName.get(qualifiedNameIn(id, path)) ?? []).filter(
    ({ module }) => isIn(module, path) || isPassedOnBy(module),
  );
}

/** Of a module, or of settings that others include. */
function ofWhole(path: string, byName: MentionsByName, rules: SettingsRules): Mention[] {
  if (!path.endsWith(rules.ending))
    return (byName.get(nameOf(path)) ?? []).filter(({ settings }) => settings !== path);
  const mentions = rules.hasModules ? byName.get(moduleNamesOf(path)[0]) : undefined;
  return (mentions ?? []).filter(
    ({ module, name, isLast }) => isLast && isIn(`${module}/${name}`, path),
  );
}

/** A package may pass on what lies further down. */
function isIn(module: string, path: string): boolean {
  return `/${path.replace(/\.\w+$/, '/')}`.includes(`/${module}/`);
}
