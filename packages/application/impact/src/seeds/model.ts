import type { Seed } from '@codegenie/graph/reach';

/** Where the graph cannot tell what a file affects, all of a folder is taken to be. */
export interface Widening {
  readonly folder: string;
  /** The file that it is for. */
  readonly path: string;
  /** As it reads after that file's path. */
  readonly cause: string;
  /** Set if only the folder's tests are meant. */
  readonly isOfTests?: boolean | undefined;
  /** Set if tests get there by starting or loading the package, as those of its dependents may too. */
  readonly isStarted?: boolean | undefined;
  /** Set if it is built from libraries that are tested without it. Django's apps are tested within their site. */
  readonly isProgram?: boolean | undefined;
  /** The folders of the packages inside it that are not meant. */
  readonly except?: readonly string[] | undefined;
}

/** Where to start from, for some part of a change. */
export interface Starts {
  readonly seeds: readonly Seed[];
  readonly widenings: readonly Widening[];
  /** The files whose readers are known by convention. */
  readonly explained?: readonly string[];
}

export const NOWHERE: Starts = { seeds: [], widenings: [] };

export function joined(all: readonly Starts[]): Starts {
  return {
    seeds: all.flatMap(({ seeds }) => seeds),
    widenings: all.flatMap(({ widenings }) => widenings),
    explained: all.flatMap(({ explained = [] }) => explained),
  };
}
