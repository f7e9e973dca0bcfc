import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Target } from '../graph-tools.ts';
import { mainLanguage, sourcesIn } from '../language.ts';
import { trackedFiles } from '../repository.ts';
import { DIALECTS, type Dialect } from './dialects.ts';

/** A judgment: larger files are seldom written by hand. */
const MOST_BYTES = 200_000;

/** Code that nobody edits, or that a tool may rightly leave out. */
const SET_ASIDE = /(?:^|\/)(?:\.|(?:node_modules|vendor|dist|build|testdata|_*fixtures?_*)\/)/;

export interface Site extends Target {
  readonly dialect: Dialect;
}

/**
 * Files to edit, each with a definition to ask about. They alternate between the most imported
 * ones and ones at even steps through the repository, and are the same on every run.
 */
export function editSites(root: string, wanted: number): Site[] {
  const tracked = trackedFiles(root);
  const language = mainLanguage(tracked);
  const dialect = DIALECTS[language];
  const sources = sourcesIn(language, tracked).filter((path) => {
    const stats = lstatSync(join(root, path));
    return stats.isFile() && stats.size <= MOST_BYTES && !SET_ASIDE.test(path);
  });
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const sites = sources.flatMap((path) => siteIn(path, read(path), dialect) ?? []);
  if (sites.length === 0) throw new Error('The repository has no function to edit.');

  const importers = importerCounter(sources, read, dialect);
  const popular = sites
    .toSorted((a, b) => importers(b.path) - importers(a.path))
    .slice(0, Math.ceil(Math.min(wanted, sites.length) / 2));
  const others = sites.filter((site) => !popular.includes(site));
  return Array.from({ length: wanted }, (_, index) =>
    index % 2 === 0
      ? popular[(index / 2) % popular.length]
      : (others[Math.floor((index / wanted) * others.length)] ?? popular[0]),
  ).filter((site) => site !== undefined);
}

/** Takes the longest name, since the peer also answers for every name that contains it. */
function siteIn(path: string, text: string, dialect: Dialect): Site | undefined {
  if (statementOffset(text, dialect) === undefined) return undefined;
  const code = text.replace(/^\/\*.*?\*\//gms, '');
  const names = dialect.definitions
    .flatMap((pattern) => [...code.matchAll(pattern)])
    .flatMap((match) => match[1] ?? []);
  const unique = names.filter((name) => names.indexOf(name) === names.lastIndexOf(name));
  const [name] = unique.sort((a, b) => b.length - a.length);
  return name === undefined ? undefined : { path, name, dialect };
}

/** Where the line of the file's middle statement starts, which is inside a function's body. */
export function statementOffset(text: string, { statement }: Dialect): number | undefined {
  const found = [...text.matchAll(statement)].filter(({ index }) => !isInDocstring(text, index));
  return found[Math.floor(found.length / 2)]?.index;
}

function isInDocstring(text: string, offset: number): boolean {
  return text.slice(0, offset).split(/"""|'''/).length % 2 === 0;
}

/** An estimate from the names in imports, shared among the files of that name. */
function importerCounter(
  sources: readonly string[],
  read: (path: string) => string,
  { imported, moduleName }: Dialect,
): (path: string) => number {
  const imports = tally(sources.flatMap((path) => imported(read(path))));
  const namesakes = tally(sources.map(moduleName));
  return (path) => (imports.get(moduleName(path)) ?? 0) / (namesakes.get(moduleName(path)) ?? 1);
}

function tally(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
