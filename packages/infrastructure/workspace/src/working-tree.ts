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
import { survey } from './survey.ts';

interface Needs {
  /** A real path. */
  readonly root: string;
  readonly processes: Processes;
  readonly hasher: Hasher;
  /** Where content hashes are kept between runs. */
  readonly store: Store;
  readonly emit: Emit;
}

export function workingTreeOpener(needs: Needs): OpenWorkingTree {
  const { root, hasher, store, emit } = needs;
  return async ({ exclude, signal }) => {
    const { listedBy, commit, paths } =
      (await listWithGit({ ...needs, signal })) ??
      (await import('./walk-listing.ts')).listByWalking(root);

    const isExcluded = globMatcher(exclude.flatMap(withContents));
    const { entries, skipped } = survey(
      root,
      paths.filter((path) => !path.startsWith(`${STATE_FOLDER}/`) && !isExcluded(path)),
    );
    for (const file of skipped) emit({ level: 'info', event: 'file.skipped', ...file });

    // The cache ignores itself, so whatever is listed in it was put there by someone else.
    const tracksCache = paths.some(isInCache);
    const contents = openContents({
      root,
      entries,
      hasher,
      emit,
      store: tracksCache ? undefined : store,
    });
    const files = [...entries.keys()].sort();
    return { name: basename(root), listedBy, commit, files, skipped, tracksCache, ...contents };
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
  return asFolder.startsWith(`${CACHE_FOLDER}/`) || asFolder === `${STATE_FOLDER}/`;
}
