import { type Emit, type Extent, lazy, messageOf, type Store } from '@codegenie/contracts';
import type { FileTable } from './file-table.ts';

const FILE = 'stamps.json';
const FORMAT_VERSION = 1;

/** Content hashes from earlier runs. Each holds for as long as its file keeps the same stamp. */
export interface HashMemory {
  get(path: string, extent: Extent): string | undefined;
  set(path: string, extent: Extent, hash: string): void;
  save(): void;
}

type Remembered = { readonly stamp: string } & { [Part in Extent]?: string };

/** Without a store, nothing is remembered from one run to the next. */
export function openHashMemory(table: FileTable, store: Store | undefined, emit: Emit): HashMemory {
  const files = lazy(() => {
    const isCurrent = ([path, { stamp }]: [string, Remembered]): boolean =>
      table.stampOf(path) === stamp;
    try {
      const stored = JSON.parse(store?.read(FILE) ?? '{}');
      return new Map<string, Remembered>(
        stored.version === FORMAT_VERSION ? stored.files.filter(isCurrent) : [],
      );
    } catch {
      return new Map<string, Remembered>();
    }
  });
  let hasNews = false;

  return {
    get: (path, extent) => files().get(path)?.[extent],
    set(path, extent, hash) {
      const stamp = table.stampOf(path);
      const known = files().get(path);
      if (!stamp || known?.[extent] === hash) return;
      files().set(path, { ...known, stamp, [extent]: hash });
      hasNews = true;
    },
    save() {
      if (!hasNews) return;
      try {
        store?.write(FILE, JSON.stringify({ version: FORMAT_VERSION, files: [...files()] }));
      } catch (error) {
        emit({ level: 'warn', event: 'cache.write_failed', message: messageOf(error) });
      }
    },
  };
}
