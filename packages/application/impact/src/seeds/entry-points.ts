import type { RepoSnapshot } from '@codegenie/contracts';
import { folderOf, nameOf } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import { codeNaming, type Spread } from '@codegenie/graph/reach';
import { textOf } from '../change/compare-files.ts';
import { testsStarting } from './commands.ts';
import { joined, NOWHERE, type Starts } from './model.ts';

/* What a manifest registers is found through the installed package, and not by any import. */

interface Entry {
  readonly name: string;
  /** Such as `console_scripts` or `pytest11`. */
  readonly group: string;
  isAt(id: string): boolean;
}

const PYTHON_MANIFEST = /^(?:pyproject\.toml|setup\.(?:cfg|py))$/;

/** A line that starts a group, or one such as `name = pkg.module:function`. */
const PYTHON_LINE =
  /^[ \t]*(?:\[(.*)\]|["']?([\w.]+)["']?\s*[=:]\s*\[?)\s*$|^[ \t]*["']?([\w.-]+)["']?\s*=\s*["']?([a-z_][\w.]*)(?::([\w.]+))?["',\s]*$/gm;

/** For each registered thing that is reached: the code that names its command or its group. A plugin of another program concerns every test. */
export async function startsOfEntryPoints(
  { reached }: Spread,
  graph: Graph,
  tree: RepoSnapshot,
): Promise<Starts> {
  const ids = [...reached.keys()];
  if (!ids.some((id) => id.includes('.py'))) return NOWHERE;
  const all: Starts[] = [];
  for (const manifest of graph.paths.filter((path) => PYTHON_MANIFEST.test(nameOf(path)))) {
    for (const entry of entriesIn(await textOf(tree, manifest))) {
      const path = reached.get(ids.find(entry.isAt) ?? '')?.path;
      if (path !== undefined) all.push(startsOf(entry, path, manifest, graph));
    }
  }
  return joined(all);
}

function startsOf({ name, group }: Entry, path: string, manifest: string, graph: Graph): Starts {
  if (/scripts$/.test(group))
    return { seeds: testsStarting(name, path, graph), widenings: [], explained: [path] };
  const namers = codeNaming(graph, group);
  const cause = `loads the plugins of ${group}, such as ${path}`;
  const seeds = namers.map(({ from }) => ({ id: from, cause, isPossible: true }));
  const isLoadedHere = namers.some(
    (namer) => !isTestCode(namer.path) && nameOf(namer.path) !== 'setup.py',
  );
  const widening = {
    folder: folderOf(manifest),
    path,
    cause: `is a plugin that ${manifest} registers`,
    isOfTests: true,
    isStarted: true,
  };
  return { seeds, widenings: isLoadedHere ? [] : [widening], explained: [path] };
}

function entriesIn(text: string): Entry[] {
  let [table, group] = ['', ''];
  return Array.from(text.matchAll(PYTHON_LINE)).flatMap(
    ([, header, key, name, module = '', member]) => {
      [table, group] = header === undefined ? [table, key ?? group] : [header, ''];
      if (name === undefined || !(member || /entry.points|plugins/.test(table))) return [];
      const stem = module.replaceAll('.', '/');
      const isAt = (id: string): boolean => {
        const [path = '', symbol] = id.split('::');
        const isInModule = [`/${stem}.py`, `/${stem}/__init__.py`].some((end) =>
          `/${path}`.endsWith(end),
        );
        return (
          isInModule && (!member || !symbol || symbol === member || symbol.startsWith(`${member}.`))
        );
      };
      return {
        name,
        group: group || table.replace(/^.*?(?:entry.points|plugins)\.|["']/g, ''),
        isAt,
      };
    },
  );
}
