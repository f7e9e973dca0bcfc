import {
  appendFileSync,
  chmodSync,
  type Dirent,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { CodegenieError, type Store, systemCodeOf } from '@codegenie/contracts';
import {
  inspect,
  isTemporary,
  makeFolder,
  openForReading,
  replaceAtomically,
  writing,
} from './files.ts';
import { hold, lock } from './lock.ts';

const FILE_MODE = 0o600;
const FOLDER_MODE = 0o700;

interface StoreOptions {
  /** A folder that is trusted as it is. */
  readonly base: string;
  /** The store's folder, below `base`. */
  readonly folder: string;
  /** Whether the folder hides itself from git. */
  readonly ignoresItself: boolean;
}

/** Opening creates nothing: folders appear with the first write. */
export function openStore({ base, folder, ignoresItself }: StoreOptions): Store {
  const outerFolders = folder.split('/').length - 1;
  let isHidden = !ignoresItself;

  /** Checks each step on the way to `path` for links, and says what is at its end. */
  function find(path: string): Found {
    if (posix.isAbsolute(path) || path.split(/[/\\]/).includes('..')) {
      throw new CodegenieError('invalid_input', `${path} leads outside ${folder}.`);
    }
    let found: Found = { at: base, stats: undefined };
    for (const [depth, step] of posix.join(folder, path).split('/').entries()) {
      const at = join(found.at, step);
      found = { at, stats: depth === 0 || found.stats?.isDirectory() ? inspect(at) : undefined };
      if (found.stats && depth >= outerFolders) keepPrivate(at, found.stats);
    }
    return found;
  }

  /** `find`, once the folders above `path` exist. */
  function prepare(path: string): Found {
    const found = find(path);
    if (!found.stats) makeFolder(dirname(found.at), FOLDER_MODE);
    if (!isHidden) {
      hideFromGit(find('.gitignore'));
      isHidden = true;
    }
    return found;
  }

  function entriesOf(path: string): Dirent[] {
    const { at, stats } = find(path);
    return stats?.isDirectory() ? readdirSync(at, { withFileTypes: true }) : [];
  }

  function removeLeftovers(path: string): void {
    store.list(path).filter(isTemporary).forEach(store.remove);
    store.folders(path).forEach(removeLeftovers);
  }

  const label = (path: string): string => join(base, folder, path);
  const store: Store = {
    read: (path) => bytesOf(find(path))?.toString(),
    readBytes: (path) => bytesOf(find(path)),
    open: (path) => reading(find(path), openForReading),
    write: (path, content, { durable } = { durable: false }) =>
      writing(label(path), () => {
        const found = prepare(path);
        const isSame = typeof content === 'string' && holds(found, content);
        if (!isSame) replaceAtomically(found.at, content, { mode: FILE_MODE, durable });
      }),
    append: (path, text) => writing(label(path), () => appendTo(prepare(path), text)),
    list: (path) =>
      entriesOf(path)
        .filter((entry) => entry.isFile())
        .map((entry) => posix.join(path, entry.name))
        .sort(),
    folders: (path) =>
      entriesOf(path)
        .filter((entry) => entry.isDirectory())
        .map((entry) => posix.join(path, entry.name))
        .sort(),
    remove: (path) =>
      writing(label(path), () => {
        const { at, stats } = find(path);
        rmSync(at, { force: true });
        return stats?.size ?? 0;
      }),
    removeFolder: (path) =>
      writing(label(path), () => rmSync(find(path).at, { force: true, recursive: true })),
    async hold(path, options) {
      writing(label(path), () => prepare(`${path}/claim`));
      return hold(label(path), options);
    },
    async exclusively(work, signal) {
      writing(label('.'), () => prepare('.gitignore'));
      const held = await lock(label('.'), signal);
      try {
        if (held.wasAbandoned) removeLeftovers('.');
        return work();
      } finally {
        held.release();
      }
    },
  };
  return store;
}

interface Found {
  readonly at: string;
  readonly stats: Stats | undefined;
}

function hideFromGit(mark: Found): void {
  try {
    // Appended, since two first runs may both get here before there is a folder to lock.
    if (!bytesOf(mark)?.length) appendTo(mark, '*\n');
  } catch (error) {
    // A full disk leaves the file empty, and git would then list it.
    if (systemCodeOf(error) === 'ENOSPC') rmSync(mark.at, { force: true });
    throw error;
  }
}

function appendTo({ at, stats }: Found, text: string): void {
  // Writing to a pipe would wait for ever.
  if (stats && !stats.isFile()) throw new Error('not a regular file');
  appendFileSync(at, text, { mode: FILE_MODE });
}

function holds(found: Found, text: string): boolean {
  return found.stats?.size === Buffer.byteLength(text) && bytesOf(found)?.toString() === text;
}

function bytesOf(found: Found): Buffer | undefined {
  return reading(found, (at) => readFileSync(at));
}

function reading<Result>({ at, stats }: Found, read: (at: string) => Result): Result | undefined {
  if (!stats?.isFile()) return undefined;
  try {
    return read(at);
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return undefined;
    const cause = systemCodeOf(error);
    throw new CodegenieError('unreadable_file', `Cannot read ${at} (${cause}).`, { cause });
  }
}

/** CI caches restore files with wider modes than they were saved with. */
function keepPrivate(path: string, stats: Stats): void {
  if ((stats.mode & 0o077) === 0) return;
  try {
    chmodSync(path, stats.isDirectory() ? FOLDER_MODE : FILE_MODE);
  } catch {
    // Another user's file, or a read-only mount. Either can still be read.
  }
}
