import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
} from 'node:fs';
import { sep } from 'node:path';
import { CodegenieError, messageOf, systemCodeOf } from '@codegenie/contracts';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * A judgment: several times the lockfile of the largest monorepos, and a second or two to parse.
 */
const MAX_FILE_MEGABYTES = 16;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const TOO_LARGE = `larger than the limit of ${MAX_FILE_MEGABYTES} MB`;

/** Neither follow a link nor wait on a pipe that took the file's place since it was listed. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** One buffer for all reads, since one for each file would pile up faster than it is collected. */
let scratch = Buffer.alloc(0);

/**
 * The file's bytes, or its first `maxBytes`, valid until the next call. Throws the bare reason if
 * it cannot be read.
 */
export function readBytes(path: string, expectedSize: number, maxBytes?: number): Uint8Array {
  if ((maxBytes ?? expectedSize) > MAX_FILE_BYTES) {
    throw new Error(TOO_LARGE);
  }
  // One byte more than expected shows whether the file has grown since it was listed.
  const wanted = maxBytes ?? expectedSize + 1;
  if (scratch.length < wanted) scratch = Buffer.allocUnsafeSlow(2 * wanted);
  let file: number | undefined;
  try {
    file = openSync(path, READ_FLAGS);
    const length = fill(file, Math.min(expectedSize, wanted), wanted);
    const hasGrown = maxBytes === undefined && length > expectedSize;
    return hasGrown
      ? readBytes(path, Math.max(length, fstatSync(file).size))
      : scratch.subarray(0, length);
  } catch (error) {
    throw systemCodeOf(error)
      ? new Error(`cannot be read (${systemCodeOf(error)})`, { cause: error })
      : error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** One call is nearly always enough, but a network file system may answer in parts. */
function fill(file: number, expected: number, wanted: number): number {
  for (let length = 0; ; ) {
    const more = readSync(file, scratch, length, wanted - length, length);
    length += more;
    if (more === 0 || length >= expected) return length;
  }
}

/** A file of any size. Each part is valid until the next is taken. */
export function* partsOf(path: string): Generator<Uint8Array> {
  const file = openSync(path, READ_FLAGS);
  const part = Buffer.allocUnsafeSlow(2 ** 20);
  try {
    for (let length = readSync(file, part); length > 0; length = readSync(file, part))
      yield part.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** Decodes as the web does: UTF-8, unless a byte order mark says UTF-16. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function unreadable(path: string, cause: string): CodegenieError {
  return new CodegenieError('unreadable_file', `${path}: ${cause}`, { cause });
}

/** A file that git may ignore, such as configuration. It must really lie `within` that folder. */
export function readOptionalText(path: string, within?: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const real = realpathSync.native(path);
  if (within && !real.startsWith(within.endsWith(sep) ? within : within + sep)) {
    throw new CodegenieError(
      'symlink_refused',
      `${path} is a symbolic link that leads outside the repository. Replace it with a file.`,
    );
  }
  try {
    return decode(readBytes(real, 0));
  } catch (error) {
    throw unreadable(path, messageOf(error));
  }
}
