import type { Cache, Config, WorkingTree } from '@codegenie/contracts';
import type { CollectPorts } from './ports.ts';

/** `refresh` reads nothing from the cache but renews it; `only` runs no probe. */
export type CacheMode = 'use' | 'refresh' | 'only';

/** One look at a repository, with all that it takes to get facts from it. */
export interface Session extends Pick<CollectPorts, 'product' | 'hasher' | 'sanitizer' | 'emit'> {
  readonly config: Config;
  readonly tree: WorkingTree;
  readonly cache: Cache;
  readonly cacheOnly: boolean;
  readonly signal: AbortSignal;
}

export async function openSession(
  mode: CacheMode,
  ports: CollectPorts,
  signal: AbortSignal,
): Promise<Session> {
  const { product, hasher, sanitizer, emit } = ports;
  const config = await ports.loadConfig();
  const tree = await ports.openWorkingTree(config.exclude);
  if (tree.tracksCache) emit({ level: 'warn', event: 'cache.untrusted' });
  const cache = restricted(ports.openCache(config.cache_ttl_hours), mode, tree);
  return {
    product,
    hasher,
    sanitizer,
    emit,
    config,
    tree,
    cache,
    cacheOnly: mode === 'only',
    signal,
  };
}

function restricted(cache: Cache, mode: CacheMode, tree: WorkingTree): Cache {
  const nothing = (): undefined => undefined;
  if (tree.tracksCache) return { ...cache, get: nothing, put: nothing };
  return mode === 'refresh' ? { ...cache, get: nothing } : cache;
}
