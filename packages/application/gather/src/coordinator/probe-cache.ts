import type { Cache, FileInfo, Hasher, WorkingTree } from '@codegenie/contracts';
import { SEEN } from './declared-snapshot.ts';
import type { Produced } from './probe-run.ts';

interface Needs {
  readonly cache: Cache;
  readonly hasher: Hasher;
  readonly tree: WorkingTree;
}

export interface CacheSlot {
  lookUp(): { readonly key: string; readonly produced: Produced } | undefined;
  /** Returns the key. */
  fill(seen: Uint8Array, produced: Produced): string;
}

/**
 * The place in the cache for one probe over one list of files. `identity` is all else that its
 * output depends on.
 *
 * A lookup takes two steps. The list of files leads to a note of which of them the probe looked at
 * last time, and the present content of just those leads to the output. So a probe may declare
 * every file and still not run again for an edit that it would never see.
 */
export function cacheSlot(
  identity: unknown,
  files: readonly string[],
  { cache, hasher, tree }: Needs,
): CacheSlot {
  const listKey = hasher.identity(JSON.stringify([identity, hasher.contentOfAll(files)]));

  function* observations(seen: string): Generator<string> {
    yield seen;
    for (const [position, path] of files.entries()) {
      const parts = Number(seen[position]);
      if (parts & SEEN.info) yield infoText(tree.info(path));
      if (parts & SEEN.head) yield tree.contentHash(path, 'head');
      if (parts & SEEN.whole) yield tree.contentHash(path, 'whole');
    }
  }
  const keyFor = (seen: string): string =>
    hasher.identity(listKey + hasher.contentOfAll(observations(seen)));

  return {
    lookUp() {
      const seen = cache.get(listKey);
      if (typeof seen !== 'string') return undefined;
      const key = keyFor(seen);
      const produced = cache.get(key) as Produced | undefined;
      return produced && { key, produced };
    },
    fill(parts, produced) {
      const seen = parts.join('');
      const key = keyFor(seen);
      cache.put(key, produced);
      cache.put(listKey, seen);
      return key;
    },
  };
}

function infoText({ size, linkTarget = '' }: FileInfo): string {
  return `${size} ${linkTarget}`;
}
