import {
  CodegenieError,
  type Disk,
  type Hasher,
  messageOf,
  type Store,
} from '@codegenie/contracts';
import { appendRecord } from '../records.ts';

interface Needs {
  /** The user's own. */
  readonly store: Store;
  readonly disk: Disk;
  readonly hasher: Hasher;
  readonly session: string | undefined;
}

/** Gives the way to keep a copy of a file. Copies are named by their content, and listed in an index. */
export function openBackups({ store, disk, hasher, session }: Needs): (path: string) => void {
  return (path) => {
    if (disk.kindOf(path) !== 'file') return;
    try {
      const bytes = disk.read(path);
      const copy = hasher.content(bytes);
      store.write(`backups/${copy}`, bytes, { durable: true });
      const at = new Date().toISOString();
      appendRecord(store, 'backups/index.jsonl', { version: 1, at, session, path, copy });
    } catch (cause) {
      const message = `Nothing was done, since ${path} cannot be backed up: ${messageOf(cause)}`;
      throw new CodegenieError('write_failed', message, { cause });
    }
  };
}
