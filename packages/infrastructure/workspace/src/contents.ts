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
  /** What stands in for a hash: why the file cannot be read, or that it changed under us. */
  const mishaps = new Map<string, string>();
  const readNow = {
    head: new Uint8Array(table.files.length),
    whole: new Uint8Array(table.files.length),
  };
  const positionOf = (path: string): number => table.positionOf(path) ?? -1;
  let hasMetSystemError = false;

  /** The bytes, or the reason that they cannot be read. */
  function read(path: string, extent: Extent): Uint8Array | string {
    const { size, linkTarget = path } = table.info(path);
    try {
      const bytes = readBytes(
        `${root}/${linkTarget}`,
        size,
        extent === 'head' ? HEAD_BYTES : undefined,
      );
      remember(path, extent, hasher.content(bytes));
      return bytes;
    } catch (error) {
      hasMetSystemError ||= error instanceof Error && error.cause !== undefined;
      mishaps.set(`${extent} ${path}`, messageOf(error));
      return messageOf(error);
    }
  }

  function remember(path: string, extent: Extent, hash: string): void {
    const position = positionOf(path);
    // If two readers have seen two contents, no key may vouch for either.
    if (readNow[extent][position] && memory.get(position, extent) !== hash) {
      mishaps.set(`${extent} ${path}`, `changed at ${Date.now()}`);
    }
    readNow[extent][position] = 1;
    memory.set(position, extent, hash);
  }

  function knownHash(path: string, extent: Extent): string | undefined {
    const mishap = mishaps.size > 0 ? mishaps.get(`${extent} ${path}`) : undefined;
    return mishap ?? memory.get(positionOf(path), extent);
  }

  return {
    hasMetSystemError: () => hasMetSystemError,
    async readText(path, { maxBytes } = {}) {
      const bytes = read(path, extentOf(maxBytes));
      if (typeof bytes === 'string') throw unreadable(path, bytes);
      return decode(bytes.subarray(0, maxBytes));
    },
    contentHash(path, extent) {
      const known = knownHash(path, extent);
      if (known) return known;
      read(path, extent);
      return knownHash(path, extent) ?? '';
    },
  };
}
