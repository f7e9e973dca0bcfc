import {
  type Extent,
  extentOf,
  type Hasher,
  HEAD_BYTES,
  messageOf,
  type WorkingTree,
} from '@codegenie/contracts';
import type { FileTable } from './file-table.ts';
import type { HashMemory } from './hash-memory.ts';
import { decode, readBytes, unreadable } from './read-file.ts';

type Contents = Pick<WorkingTree, 'readText' | 'contentHash'> & {
  /** Such an error, a denied permission for one, may pass with no change to the file. */
  hasMetSystemError(): boolean;
};

/** Reads files, and hashes each as it passes. */
export function openContents(
  root: string,
  table: FileTable,
  hasher: Hasher,
  memory: HashMemory,
): Contents {
  const readNow = { head: new Map<string, string>(), whole: new Map<string, string>() };
  let hasMetSystemError = false;

  /** The bytes with their hash, or the reason that they cannot be read in place of one. */
  function read(path: string, extent: Extent): { bytes?: Uint8Array; hash: string } {
    const { size, linkTarget = path } = table.info(path);
    try {
      const bytes = readBytes(
        `${root}/${linkTarget}`,
        size,
        extent === 'head' ? HEAD_BYTES : undefined,
      );
      const hash = hasher.content(bytes);
      memory.set(path, extent, hash);
      return { bytes, hash };
    } catch (error) {
      hasMetSystemError ||= error instanceof Error && error.cause !== undefined;
      return { hash: messageOf(error) };
    }
  }

  return {
    hasMetSystemError: () => hasMetSystemError,
    async readText(path, { maxBytes } = {}) {
      const extent = extentOf(maxBytes);
      const { bytes, hash } = read(path, extent);
      const earlier = readNow[extent].get(path) ?? hash;
      // If two readers have seen two contents, no key may vouch for either.
      readNow[extent].set(path, earlier === hash ? hash : `changed at ${Date.now()}`);
      if (!bytes) throw unreadable(path, hash);
      return decode(bytes.subarray(0, maxBytes));
    },
    contentHash: (path, extent) =>
      readNow[extent].get(path) ?? memory.get(path, extent) ?? read(path, extent).hash,
  };
}
