import { childOf, foldersUpFrom, relativePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';

/** A program and its arguments, unquoted. */
export type Words = readonly string[];

export interface Case {
  readonly name: string;
  /** The classes or modules around it, the outermost first. */
  readonly within: readonly string[];
}

/** One way to start one runner in one folder. Files with the same object share a command. */
export interface Suite {
  readonly runner: string;
  readonly folder: string;
  /** Each as `NAME=value`. */
  readonly variables?: readonly string[];
  /** Runs all of its files. Absent where that would miss those that were given to it. */
  readonly whole?: Words | undefined;
  /** Runs these files, whose paths are from the root. Absent if it cannot choose. */
  readonly some?: ((paths: readonly string[]) => Words) | undefined;
  /** Whether a file cannot share a command. */
  readonly runsAlone?: (path: string) => boolean;
  /** Runs only these cases of a file, if they can be named. */
  readonly cases?: (
    path: string,
    cases: readonly Case[],
  ) => Words | undefined | Promise<Words | undefined>;
}

export type SuiteFinder = (path: string) => Promise<Suite | undefined>;

export interface Repository {
  readonly source: Source;
  readonly graph: Graph;
}

/** The nearest folder, from this one up, that has one of these files. */
export function folderWith(
  source: Source,
  folder: string,
  names: readonly string[],
): string | undefined {
  return foldersUpFrom(folder).find((above) =>
    names.some((name) => source.has(childOf(above, name))),
  );
}

/** `relativePath`, but quick for what lies inside. */
export function pathIn(folder: string, path: string): string {
  if (folder === '.') return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : relativePath(folder, path);
}

/** A path as a program in `folder` is to get it: never as an option, or a file of arguments. */
export function operandOf(folder: string, path: string): string {
  const relative = pathIn(folder, path);
  return /^[-@+!#]/.test(relative) ? `./${relative}` : relative;
}

/** Makes each suite once, for all the files that have its key. */
export function suiteKeeper(): (key: unknown, make: () => Suite) => Suite {
  const suites = new Map<unknown, Suite>();
  return (key, make) => {
    const suite = suites.get(key) ?? make();
    suites.set(key, suite);
    return suite;
  };
}
