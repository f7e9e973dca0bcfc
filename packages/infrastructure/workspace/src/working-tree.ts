import { basename } from 'node:path';
import {
  CACHE_FOLDER,
  type Emit,
  globMatcher,
  type Hasher,
  type OpenWorkingTree,
  type Processes,
  STATE_FOLDER,
  type Store,
} from '@codegenie/contracts';
import { openContents } from './contents.ts';
import { listWithGit } from './git-listing.ts';
import { openHashMemory } from './hash-memory.ts';
import { survey } from './survey.ts';

const STATE_PREFIX = `${STATE_FOLDER}/`;

interface Needs {
  /** A real path. */
  readonly root: string;
  readonly processes: Processes;
  readonly hasher: Hasher;
  /** Where content hashes are kept between runs. */
  readonly store: Store;
  readonly emit: Emit;
  readonly signal: AbortSignal;
}

/** Starts listing the files, so that git works while the caller loads what else it needs. */
export function startListing(needs: Needs): OpenWorkingTree {
  const { root, hasher, store, emit } = needs;
  const listing = listWithGit(needs);
  // A failure is reported to whoever opens the tree, if anyone does.
  listing.catch(() => {});

  return async (exclude) => {
    const { listedBy, commit, paths } =
      (await listing) ?? (await import('./walk-listing.ts')).listByWalking(root);
    const isExcluded = globMatcher(exclude.flatMap(withContents));
    const { table, skipped } = survey(
      root,
      paths.filter((path) => !path.startsWith(STATE_PREFIX) && !isExcluded(path)),
    );
    for (const file of skipped) emit({ level: 'info', event: 'file.skipped', ...file });

    // The cache ignores itself, so whatever is listed in it was put there by someone else.
    const tracksCache = paths.some(isInCache);
    const memory = openHashMemory(table, tracksCache ? undefined : store, emit);
    return {
      name: basename(root),
      listedBy,
      commit,
      files: table.files,
      skipped,
      tracksCache,
      info: (path) => table.info(path),
      stamp: () => table.stampOfAll(hasher),
      saveHashes: memory.save,
      ...openContents(root, table, hasher, memory),
    };
  };
}

function withContents(glob: string): string[] {
  const bare = glob.replace(/^\.?\/|\/$/g, '');
  return [bare, `${bare}/**`];
}

/** A submodule in the cache's place counts too, and some file systems ignore case. */
function isInCache(path: string): boolean {
  if (path[0] !== '.') return false;
  const asFolder = `${path.toLowerCase()}/`;
  return asFolder.startsWith(`${CACHE_FOLDER}/`) || asFolder === STATE_PREFIX;
}
