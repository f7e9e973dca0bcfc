import { unique } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import { patternKeyOf, quoteKeyOf } from '../facts/quotes.ts';
import type { Key } from '../keys.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';

/* The strings by which code can name a file. */

/** These stand for their folder. */
const FOLDER_FILE = /^(?:index|__init__|__main__|main)$/;

/** The last two names of the module that a file is. */
export function moduleNamesOf(path: string): [name: string, before: string] {
  const names = path.replace(/\.\w+$/, '').split('/');
  if (names.length > 1 && FOLDER_FILE.test(names.at(-1) as string)) names.pop();
  return [names.at(-1) as string, names.at(-2) ?? ''];
}

/** Of the strings that can hardly mean anything but this file, or files such as it. */
export function sureKeysOf(path: string): Key[] {
  const [name, folder] = [nameOf(path), nameOf(folderOf(path))];
  const [module, before] = moduleNamesOf(path);
  const outer = nameOf(folderOf(folderOf(path)));
  return [
    quoteKeyOf(name, folder),
    ...(FOLDER_FILE.test(name.replace(/\.\w+$/, '')) ? [] : [quoteKeyOf(name)]),
    ...(before ? [quoteKeyOf(module, before)] : []),
    patternKeyOf(folder, outer),
  ];
}

/** What names a file that nothing imports: by any of its names, or as one of those in its folder. */
export function namersOf(graph: Graph, path: string, climbs: boolean): Usage[] {
  const name = nameOf(path);
  const own = [
    ...sureKeysOf(path),
    quoteKeyOf(name),
    quoteKeyOf(moduleNamesOf(path)[0]),
    quoteKeyOf(name.replace(/(?<=.)\..*/, '')),
  ];
  const [module] = moduleNamesOf(path);
  const ofSymbols = graph
    .topLevelOf(path)
    .map((id) => quoteKeyOf(id.slice(path.length + 2), module));
  const found = quoting(graph, [...own, ...ofSymbols], path);
  for (const folder of foldersUpFrom(folderOf(path)).slice(0, climbs ? -1 : 1)) {
    const [last, before] = [nameOf(folder), nameOf(folderOf(folder))];
    const keys = [quoteKeyOf, patternKeyOf].flatMap((keyOf) => [keyOf(last), keyOf(last, before)]);
    const ofFolder = folder === '.' ? [] : quoting(graph, keys, path);
    if (ofFolder.length > 0) return [...found, ...ofFolder];
  }
  return found;
}

function quoting(graph: Graph, keys: readonly Key[], except: string): Usage[] {
  const wanted = new Map(unique(keys).map((key) => [key, true]));
  const found: Usage[] = [];
  for (const view of graph.viewsUnder(keys)) {
    const { path } = view.symbols;
    if (path !== except && graph.isCode(path))
      view.usages().eachQuote(wanted, (_, usage) => found.push(usage));
  }
  return found;
}
