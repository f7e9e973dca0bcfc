import { memoized, memoizedWeakly, unique } from '@codegenie/contracts';
import { folderOf, foldersUpFrom, nameOf } from '@codegenie/formats/paths';
import { isLoadedByConvention, placeOf } from '@codegenie/formats/place';
import { isRunnerConfig, isTestCode, mayConfigureRunner } from '@codegenie/formats/test-names';
import { patternKeyOf, quoteKeyOf } from '../facts/quotes.ts';
import type { Key } from '../keys.ts';
import { qualifiedNameIn } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';

/* The strings by which code can name a file. */

/** These stand for their folder. */
const FOLDER_FILE = /^(?:index|__init__|__main__|main)$/;

const JVM_RESOURCE = /(?:^|\/)src\/main\/(?:resources|webapp)\//;

/** Those of one string. Files that it names alike get the very same list, which a walk need follow only once. */
export type Namers = readonly Usage[];

/** The last two names of the module that a file is. */
export function moduleNamesOf(path: string): [name: string, before: string] {
  const names = path.replace(/\.\w+$/, '').split('/');
  if (names.length > 1 && FOLDER_FILE.test(names.at(-1) as string)) names.pop();
  return [names.at(-1) as string, names.at(-2) ?? ''];
}

/** The strings that can hardly mean anything but this file, or files such as it. */
export function sureNamersOf(graph: Graph, path: string): Namers {
  return sureNamersIn(graph)(path);
}

const sureNamersIn = memoizedWeakly((graph: Graph) =>
  memoized((path: string) => sureKeysOf(path).flatMap(graph.quotesOf)),
);

function sureKeysOf(path: string): Key[] {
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

/**
 * What names a file that nothing imports: by any of its names, or as one of those in a folder. Data and what
 * serves tests may lie any number of folders below the one that is named.
 */
export function namersOf(graph: Graph, path: string): readonly Namers[] {
  return namersIn(graph)(path);
}

const namersIn = memoizedWeakly((graph: Graph) =>
  memoized((path: string) => findNamers(graph, path)),
);

function findNamers(graph: Graph, path: string): Namers[] {
  const name = nameOf(path);
  const [module] = moduleNamesOf(path);
  const ofSymbols = graph
    .topLevelOf(path)
    .map((id) => quoteKeyOf(qualifiedNameIn(id, path), module));
  const own = [name, module, name.replace(/(?<=.)\..*/, '')]
    .filter((each) => !FOLDER_FILE.test(each))
    .map((each) => quoteKeyOf(each));
  const found = quoting(graph, [...sureKeysOf(path), ...own, ...ofSymbols], path);
  const climbs = isTestCode(path) || !graph.isCode(path);
  // A manifest or a README is not meant by its folder's name.
  let isFolderNamed =
    !graph.isCode(path) && graph.rulesOf(path) !== undefined && !isTestCode(path) && !placeOf(path);
  for (const folder of foldersUpFrom(folderOf(path))
    .slice(0, -1)
    .slice(0, climbs ? undefined : 1)) {
    const [last, before] = [nameOf(folder), nameOf(folderOf(folder))];
    // A folder further up counts only with a wildcard, once a nearer one is named.
    const kinds = isFolderNamed ? [patternKeyOf] : [quoteKeyOf, patternKeyOf];
    const ofFolder = quoting(
      graph,
      kinds.flatMap((keyOf) => [keyOf(last), keyOf(last, before)]),
      path,
    );
    isFolderNamed ||= ofFolder.length > 0;
    found.push(...ofFolder);
  }
  return found;
}

/** Whether those that name a file can be taken for all that read it. */
export function areAllReaders(graph: Graph, namers: readonly Namers[], path: string): boolean {
  if (isLoadedByConvention(path)) return false;
  // It is the product that reads its templates and its resources, whatever a test may say of them.
  const isProducts =
    (placeOf(path) === 'template' || JVM_RESOURCE.test(path)) &&
    !graph.isCode(path) &&
    !isTestCode(path);
  return namers.some((own) => own.some((namer) => !isProducts || !isTestCode(namer.path)));
}

/** The product code and the tests that have a name in a string, where a program's or a file's would stand. */
export function codeNaming(graph: Graph, name: string): Usage[] {
  return quoting(graph, [quoteKeyOf(name)], '').flat();
}

/** Only tests use what serves tests, or lies aside, as examples and pages do. */
export function mayName(graph: Graph, namer: string, path: string): boolean {
  return namer !== path && mayNameSuch(graph, namer, standingOf(path));
}

/** All that matters of a file to what may name it. */
function standingOf(path: string): string | undefined {
  return isTestCode(path) ? 'test' : placeOf(path);
}

function mayNameSuch(graph: Graph, namer: string, standing: string | undefined): boolean {
  if (!graph.isCode(namer)) return false;
  // A runner's settings choose tests and leave files out. Only Vite's also name what it builds.
  if (isRunnerConfig(namer)) return standing === undefined && nameOf(namer).startsWith('vite.');
  if (isTestCode(namer) || mayConfigureRunner(namer)) return true;
  return standing !== 'test' && (standing === 'template' || standing === placeOf(namer));
}

const quotesFor = memoizedWeakly((graph: Graph) =>
  memoized((standing: string | undefined) =>
    memoized((key: Key) => {
      const namers: Namers = graph
        .quotesOf(key)
        .filter(({ path }) => mayNameSuch(graph, path, standing));
      return { namers, paths: new Set(namers.map(({ path }) => path)) };
    }),
  ),
);

function quoting(graph: Graph, keys: readonly Key[], named: string): Namers[] {
  return unique(keys)
    .map(quotesFor(graph)(standingOf(named)))
    .map(({ namers, paths }) =>
      paths.has(named) ? namers.filter(({ path }) => path !== named) : namers,
    )
    .filter(({ length }) => length > 0);
}
