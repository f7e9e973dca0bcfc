import { groupBy, memoizedWeakly, type RepoSnapshot, unique } from '@codegenie/contracts';
import { placeOf } from '@codegenie/formats/place';
import type { Graph } from '@codegenie/graph';
import { type Reached, reachOf, type Spread } from '@codegenie/graph/reach';
import { textOf } from '../change/compare-files.ts';
import { wideningsOf } from './blind-spots.ts';
import { roleOf } from './file-roles.ts';
import type { Widening } from './model.ts';

/*
 * In Java and Python, settings name classes and functions for a framework to load: Spring's beans, the files of
 * `META-INF/services`, a handler for logging. Whatever reads such a file may then run what it names.
 */

/** For each ending of code, the files that may name it. */
const SETTINGS: Readonly<Record<string, RegExp>> = {
  '.java':
    /(?:^|\/)(?:META-INF\/|(?:src|resources|WEB-INF)\/.*\.(?:f?xml|properties|ya?ml|json|conf|config|cfg|ini|tld|jspx?|xhtml)$)/,
  '.py': /\.(?:ya?ml|toml|ini|cfg|conf)$/,
};

/** A judgment: a larger file is recorded data. */
const MOST_BYTES = 256 * 1024;

/** Such as `shop.cart.Cart`, `shop.cart:total` or `shop.Cart$Item`. */
const DOTTED = /(?<![\w.])[a-z_]\w*(?:[.:][A-Za-z_]\w*)+/g;

interface Mention {
  readonly settings: string;
  readonly name: string;
  /** What comes before the name, as a path. */
  readonly module: string;
}

type ByName = ReadonlyMap<string, readonly Mention[]>;

/** A graph lasts only until a file changes. */
const knownWith = memoizedWeakly((_: Graph) => new Map<string, ByName>());

export interface BySettings {
  readonly spreads: readonly Spread[];
  readonly widenings: readonly Widening[];
}

/** Goes on from each file of settings that names something reached, as if that file had changed. */
export async function reachBySettings(
  starts: readonly Spread[],
  graph: Graph,
  tree: RepoSnapshot,
  isTest: (path: string) => boolean,
): Promise<BySettings> {
  const [spreads, widenings]: [Spread[], Widening[]] = [[], []];
  const causes = new Map<string, string>();
  for (let latest = starts; ; latest = spreads.slice(-1)) {
    const ways = latest.flatMap(({ reached }) => [...reached.values()]);
    const seeds = [];
    for (const { settings, name } of await mentionsOf(ways, graph, tree, isTest)) {
      if (causes.has(settings)) continue;
      const cause = `names ${name}, which is affected`;
      causes.set(settings, cause);
      seeds.push({ id: settings, cause, isPossible: true });
    }
    if (seeds.length === 0) return { spreads, widenings };
    const spread = reachOf(graph, seeds, isTest);
    spreads.push(spread);
    for (const widening of wideningsOf(spread, graph, new Set())) {
      const cause = causes.get(widening.path);
      widenings.push(cause ? { ...widening, cause: `${cause}, and no code names it` } : widening);
    }
  }
}

/** Settings that list tests only choose them. */
async function mentionsOf(
  ways: readonly Reached[],
  graph: Graph,
  tree: RepoSnapshot,
  isTest: (path: string) => boolean,
): Promise<Mention[]> {
  const found: Mention[] = [];
  for (const [ending, pattern] of Object.entries(SETTINGS)) {
    const own = ways.filter(({ path }) => path.endsWith(ending) && !isTest(path));
    if (own.length === 0) continue;
    const byName = knownWith(graph).get(ending) ?? (await mentionsIn(pattern, tree));
    knownWith(graph).set(ending, byName);
    for (const [path, ofFile] of groupBy(own, ({ path }) => path))
      for (const name of namesOf(ofFile, graph))
        found.push(...(byName.get(name) ?? []).filter(({ module }) => isIn(module, path)));
  }
  return found;
}

/** The outermost name of each symbol. A file that loads otherwise stands for all of its own. */
function namesOf(ofFile: readonly Reached[], graph: Graph): string[] {
  return unique(
    ofFile.flatMap(({ id, path }) =>
      (id === path ? graph.topLevelOf(path) : [id]).flatMap((each) =>
        each.slice(path.length + 2).split('.', 1),
      ),
    ),
  );
}

/** A package may pass on what lies further down. */
function isIn(module: string, path: string): boolean {
  return `/${path.replace(/\.\w+$/, '/')}`.includes(`/${module}/`);
}

async function mentionsIn(pattern: RegExp, tree: RepoSnapshot): Promise<ByName> {
  const all = tree.files.filter(
    (path) => pattern.test(path) && isSettings(path) && tree.info(path).size <= MOST_BYTES,
  );
  const mentions: Mention[] = [];
  for (const settings of all) {
    for (const dotted of new Set((await textOf(tree, settings)).match(DOTTED))) {
      const [first = '', ...names] = dotted.split(/[.:]/);
      let module = first;
      for (const name of names) {
        mentions.push({ settings, name, module });
        module += `/${name}`;
      }
    }
  }
  return groupBy(mentions, ({ name }) => name);
}

/** Those of builds, linters and other people's projects make nothing run here. */
function isSettings(path: string): boolean {
  return roleOf(path) === undefined && !/^(?:vendored|docs)$/.test(placeOf(path) ?? '');
}
