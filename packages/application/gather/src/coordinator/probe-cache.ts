import type { Cache, Hasher, WorkingTree } from '@codegenie/contracts';
import { SEEN } from './declared-snapshot.ts';
import type { Produced } from './probe-run.ts';

interface Needs {
  readonly cache: Cache;
  readonly hasher: Hasher;
  readonly tree: WorkingTree;
}

export interface CacheSlot {
  lookUp(): { readonly key: string; readonly produced: Produced } | undefined;
  fill(seen: Uint8Array, produced: Produced): void;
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
      const depth = Number(seen[position]);
      if (depth === SEEN.name) continue;
      const { size, linkTarget = '' } = tree.info(path);
      yield `${size} ${linkTarget} ${depth === SEEN.content ? tree.contentHash(path) : ''}`;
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
    fill(depths, produced) {
      const seen = depths.join('');
      cache.put(keyFor(seen), produced);
      cache.put(listKey, seen);
    },
  };
}
