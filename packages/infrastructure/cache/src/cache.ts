import {
  type Cache,
  type Emit,
  type GarbageReport,
  type Hasher,
  HOUR,
  lazy,
  messageOf,
  type Store,
  sumBy,
} from '@codegenie/contracts';
import { type IndexEntry, lineOf, parseIndex } from './cache-index.ts';

const INDEX_FILE = 'index.jsonl';
const BLOB_FOLDER = 'blobs';

interface Needs {
  readonly store: Store;
  readonly hasher: Hasher;
  readonly emit: Emit;
  readonly ttlHours: number;
  readonly now?: () => number;
}

/**
 * An append-only index from keys to blobs, which are named by their content. It takes no lock: the
 * worst that a race with another run or with garbage collection can cause is a miss.
 */
export function openCache({ store, hasher, emit, ttlHours, now = Date.now }: Needs): Cache {
  const ttlMs = ttlHours * HOUR;
  const isFresh = (entry: IndexEntry): boolean => Math.abs(now() - entry.createdAt) < ttlMs;
  const read = (path: string): string | undefined => {
    try {
      return store.read(path);
    } catch (error) {
      emit({ level: 'warn', event: 'cache.damaged', message: messageOf(error) });
      return undefined;
    }
  };
  const index = lazy(() => byKey(parseIndex(read(INDEX_FILE) ?? '')));

  /** Without this, the cache of a repository that never sees `cache gc` would grow for ever. */
  const collectIfOverdue = lazy(() => {
    const isOverdue = [...index().values()].some((entry) => now() - entry.createdAt > 2 * ttlMs);
    if (isOverdue) collectGarbage(store, isFresh);
  });

  return {
    get(key) {
      const entry = index().get(key);
      if (!entry || !isFresh(entry)) return undefined;
      const json = read(blobPath(entry.blob));
      if (json !== undefined && hasher.content(json) === entry.blob) return JSON.parse(json);
      emit({ level: 'warn', event: 'cache.damaged', message: 'A damaged cache entry is rebuilt.' });
      return undefined;
    },
    put(key, value) {
      const json = JSON.stringify(value);
      const entry = { key, blob: hasher.content(json), createdAt: now() };
      try {
        collectIfOverdue();
        store.write(blobPath(entry.blob), json);
        store.append(INDEX_FILE, lineOf(entry));
        index().set(key, entry);
      } catch (error) {
        emit({ level: 'warn', event: 'cache.write_failed', message: messageOf(error) });
      }
    },
    collectGarbage: () => collectGarbage(store, isFresh),
  };
}

function collectGarbage(store: Store, isFresh: (entry: IndexEntry) => boolean): GarbageReport {
  const text = store.read(INDEX_FILE);
  const entries = parseIndex(text ?? '');
  const kept = [...byKey(entries).values()].filter(isFresh);
  if (text !== undefined) store.write(INDEX_FILE, kept.map(lineOf).join(''));

  const wanted = new Set(kept.map((entry) => blobPath(entry.blob)));
  const garbage = store
    .folders(BLOB_FOLDER)
    .flatMap(store.list)
    .filter((path) => !wanted.has(path));
  return {
    keptEntries: kept.length,
    removedEntries: entries.length - kept.length,
    freedBytes: sumBy(garbage, (path) => store.remove(path)),
  };
}

function byKey(entries: readonly IndexEntry[]): Map<string, IndexEntry> {
  return new Map(entries.map((entry) => [entry.key, entry]));
}

function blobPath(hash: string): string {
  return `${BLOB_FOLDER}/${hash.slice(0, 2)}/${hash}.json`;
}
