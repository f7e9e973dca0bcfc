import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { layoutOf } from './layout.ts';
import { type SourceSet, sourceSetOf } from './source-sets.ts';

/** The part of a package that one folder holds. */
export interface Part {
  readonly folder: string;
  readonly root: string;
  readonly set: SourceSet;
  /** Each file, by the class that it is named after. */
  classes(): ReadonlyMap<string, string>;
}

export interface Package {
  /** Dotted, and empty for the default package. */
  readonly name: string;
  readonly parts: readonly Part[];
  /** For each name of a class that several parts have, those parts. */
  duplicates(): readonly (readonly Part[])[];
}

/** What decides which classes a file sees. Files that see the same share one object. */
export interface Importer {
  readonly set: SourceSet;
  /** Where its folder's package may start. */
  readonly roots: readonly string[];
}

/** The files of a repository that Java can import. */
export interface Tree {
  readonly packages: ReadonlyMap<string, Package>;
  importerAt(folder: string): Importer;
}

/** The other languages are not read, but their classes are not from elsewhere. */
const SOURCE_FILE = /\.(?:java|kt|groovy|scala)$/;

export function indexTree(source: Source): Tree {
  const layoutAt = memoized((folder: string) => layoutOf(folder, source.has));
  const setsOf = memoized((module: string) => memoized((set: string) => sourceSetOf(module, set)));
  const setOf = (folder: string): SourceSet => {
    const { module, set } = layoutAt(folder);
    return setsOf(module)(set);
  };
  const importersIn = memoized((set: SourceSet) =>
    memoized((roots: string): Importer => ({ set, roots: roots.split('\0') })),
  );
  const importerAt = memoized((folder: string) => {
    const roots = layoutAt(folder).readings.map(({ root }) => root);
    return importersIn(setOf(folder))(roots.join('\0'));
  });
  const files = source.files.filter((path) => SOURCE_FILE.test(path));
  const readings = [...groupBy(files, folderOf)].flatMap(([folder, paths]) => {
    const shared = { folder, set: setOf(folder), classes: lazy(() => classesOf(paths)) };
    return layoutAt(folder).readings.map(({ root, name }) => ({ ...shared, root, name }));
  });
  const packages = new Map<string, Package>();
  for (const [name, parts] of groupBy(readings, (part) => part.name)) {
    packages.set(name, { name, parts, duplicates: lazy(() => duplicatesIn(parts)) });
  }
  return { packages, importerAt };
}

function classesOf(paths: readonly string[]): Map<string, string> {
  const classes = new Map<string, string>();
  for (const path of paths) {
    const name = path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    // package-info.java and module-info.java have no class.
    if (!name.includes('-')) classes.set(name, path);
  }
  return classes;
}

function duplicatesIn(parts: readonly Part[]): Part[][] {
  if (parts.length === 1) return [];
  const classes = parts.flatMap((part) =>
    Array.from(part.classes().keys(), (name) => ({ name, part })),
  );
  return [...groupBy(classes, ({ name }) => name).values()]
    .filter((copies) => copies.length > 1)
    .map((copies) => copies.map(({ part }) => part));
}
