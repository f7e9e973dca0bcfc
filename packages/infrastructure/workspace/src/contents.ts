import {
  CodegenieError,
  type Emit,
  type Hasher,
  lazy,
  messageOf,
  type Store,
  type WorkingTree,
} from '@codegenie/contracts';
import { decode, readBytes, unreadable } from './read-file.ts';
import { loadHashes, saveHashes } from './stamps.ts';
import type { FileEntry } from './survey.ts';

type Contents = Pick<WorkingTree, 'info' | 'readText' | 'contentHash' | 'saveHashes'>;

interface Needs {
  readonly root: string;
  readonly entries: ReadonlyMap<string, FileEntry>;
  readonly hasher: Hasher;
  /** Undefined if no earlier run's hashes may be believed. */
  readonly store: Store | undefined;
  readonly emit: Emit;
}

/** Reads files, hashing each as it passes, and remembers the hashes under the files' stamps. */
export function openContents({ root, entries, hasher, store, emit }: Needs): Contents {
  const remembered = lazy(() => (store ? loadHashes(store) : new Map<string, string>()));
  const readNow = new Map<string, string>();
  let hasNews = false;

  function entryOf(path: string): FileEntry {
    const entry = entries.get(path);
    if (!entry) throw new CodegenieError('not_found', `${path} is not a file of the repository.`);
    return entry;
  }

  /** The file's bytes, or the reason that it cannot be read. */
  function read(path: string): Uint8Array | string {
    const { size, stamp, linkTarget } = entryOf(path);
    try {
      const bytes = readBytes(`${root}/${linkTarget ?? path}`, size);
      const hash = hasher.content(bytes);
      const earlier = readNow.get(path) ?? hash;
      // Two readers have now seen two contents, and no key may vouch for either.
      readNow.set(path, earlier === hash ? hash : `changed at ${Date.now()}`);
      if (stamp && remembered().get(stamp) !== hash) {
        remembered().set(stamp, hash);
        hasNews = true;
      }
      return bytes;
    } catch (error) {
      readNow.set(path, messageOf(error));
      return messageOf(error);
    }
  }

  return {
    info(path) {
      const { size, linkTarget } = entryOf(path);
      return linkTarget ? { size, linkTarget } : { size };
    },
    async readText(path, options) {
      const bytes = read(path);
      if (typeof bytes === 'string') throw unreadable(path, bytes);
      return decode(bytes.subarray(0, options?.maxBytes));
    },
    contentHash: function contentHash(path): string {
      const { stamp } = entryOf(path);
      const known = readNow.get(path) ?? (stamp && remembered().get(stamp));
      if (known) return known;
      read(path);
      return contentHash(path);
    },
    saveHashes() {
      if (!store || !hasNews) return;
      const current = new Set<string | undefined>();
      for (const { stamp } of entries.values()) current.add(stamp);
      for (const stamp of remembered().keys()) if (!current.has(stamp)) remembered().delete(stamp);
      try {
        saveHashes(store, remembered());
      } catch (error) {
        emit({ level: 'warn', event: 'cache.write_failed', cause: messageOf(error) });
      }
    },
  };
}
