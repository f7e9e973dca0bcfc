import { CACHE_FOLDER, type Cache, type Config, type WorkingTree } from '@codegenie/contracts';
import type { CollectPorts } from './ports.ts';

export const UNTRUSTED_CACHE = `The cache is among the listed files, so it is not used. Run "git rm -r --cached ${CACHE_FOLDER}".`;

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
  if (tree.tracksCache) emit({ level: 'warn', event: 'cache.untrusted', message: UNTRUSTED_CACHE });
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

/** Keys name the checkout, so that a cache that arrived in an archive answers nothing. */
function restricted(cache: Cache, mode: CacheMode, { checkout, tracksCache }: WorkingTree): Cache {
  return {
    ...cache,
    get: (key) => (tracksCache || mode === 'refresh' ? undefined : cache.get(`${checkout} ${key}`)),
    put: (key, value) => (tracksCache ? undefined : cache.put(`${checkout} ${key}`, value)),
  };
}
