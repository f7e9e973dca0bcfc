import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
  writevSync,
} from 'node:fs';
import { dirname } from 'node:path';
import {
  CodegenieError,
  type Content,
  isCodegenieError,
  messageOf,
  type OpenFile,
  systemCodeOf,
  TEMPORARY_SUFFIX,
} from '@codegenie/contracts';

/** A name that no other process or thread picks. */
export function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2)}`;
}

export function isTemporary(path: string): boolean {
  return path.endsWith(TEMPORARY_SUFFIX);
}

/** What is at `path`, if anything. A symbolic link is refused. */
export function inspect(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isSymbolicLink()) return stats;
  throw new CodegenieError(
    'symlink_refused',
    `${path} is a symbolic link, which could lead outside the repository. Remove it.`,
  );
}

/** Node's own `recursive` reports a read-only or a full disk as ENOENT. */
export function makeFolder(path: string, mode?: number): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    // Another run may have been quicker.
    if (systemCodeOf(error) !== 'EEXIST') throw error;
  }
}

export function openForReading(path: string): OpenFile {
  const file = openSync(path, 'r');
  return {
    read(offset, length) {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
    },
    close: () => closeSync(file),
  };
}

export function replaceAtomically(
  path: string,
  content: Content,
  { mode, durable }: { readonly mode: number; readonly durable: boolean },
): void {
  const temporary = `${path}.${uniqueName()}${TEMPORARY_SUFFIX}`;
  const file = openSync(temporary, 'wx', mode);
  try {
    try {
      fchmodSync(file, mode);
      if (typeof content === 'string' || ArrayBuffer.isView(content)) writeFileSync(file, content);
      else writeParts(file, content);
      if (durable) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** A write that a full disk cuts short reports no error. */
function writeParts(file: number, parts: readonly Uint8Array[]): void {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (writevSync(file, parts) < length) throw new Error('ENOSPC: no space left on device');
}

const ADVICE: Readonly<Record<string, string>> = {
  EROFS: 'To keep results, mount a writable folder at .codegenie.',
  ENOSPC: 'Free some space.',
  EDQUOT: 'Free some space.',
  ENOTDIR: 'Remove the file that stands in the place of a folder.',
};

/** Runs `change`, and gives a failure of the file system our error code. */
export function writing<Result>(path: string, change: () => Result): Result {
  try {
    return change();
  } catch (error) {
    if (isCodegenieError(error)) throw error;
    const [cause = ''] = messageOf(error).split(',');
    const [code = ''] = cause.split(':');
    const advice = ADVICE[code] ?? "Check the folder's permissions and the free space.";
    throw new CodegenieError('write_failed', `Cannot write ${path} (${cause}). ${advice}`, {
      cause: error,
    });
  }
}
