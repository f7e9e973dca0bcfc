import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Store } from '@codegenie/contracts';
import { writing } from './files.ts';
import { openStore } from './store.ts';

const PREFIX = 'codegenie-scratch-';
/** A judgment: no run takes this long. A process id would say nothing across containers. */
const ABANDONED_MS = 2 * 60 * 60 * 1000;

export interface Scratch {
  readonly path: string;
  readonly store: Store;
  remove(): void;
}

/** A private folder outside the repository, for one run. Those of killed runs are cleared away. */
export function openScratch(): Scratch {
  const base = tmpdir();
  const path = writing(base, () => mkdtempSync(join(base, PREFIX)));
  removeAbandoned(base);
  return {
    path,
    store: openStore({ base, folder: basename(path), ignoresItself: false }),
    remove: () => rmSync(path, { recursive: true, force: true }),
  };
}

function removeAbandoned(base: string): void {
  try {
    for (const name of readdirSync(base).filter((each) => each.startsWith(PREFIX))) {
      const { uid, mtimeMs } = lstatSync(join(base, name));
      if (uid === (process.getuid?.() ?? uid) && Date.now() - mtimeMs > ABANDONED_MS)
        rmSync(join(base, name), { recursive: true, force: true });
    }
  } catch {
    // Another run was quicker, or the folder may not be listed.
  }
}
