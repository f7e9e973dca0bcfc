import type { Hasher } from '@codegenie/contracts';
import { MAX_FILE_BYTES, partsOf, readBytes } from './read-file.ts';

/** Whether git would store a file under this id: as it is, with LF for CRLF, or as a pointer of Git LFS. */
export function isStoredAs(id: string, path: string, size: number, hasher: Hasher): boolean {
  const matches = (length: number, parts: Iterable<string | Uint8Array>): boolean =>
    hasher.forGit(id.length === 40 ? 'sha1' : 'sha256', after(`blob ${length}\0`, parts)) === id;
  try {
    const bytes = size <= MAX_FILE_BYTES ? readBytes(path, size) : undefined;
    const content = (): Iterable<Uint8Array> => (bytes ? [bytes] : partsOf(path));
    if (matches(bytes?.length ?? size, content())) return true;
    const plain = bytes?.includes(13) && withPlainLineEnds(bytes);
    if (plain && matches(plain.length, [plain])) return true;
    // https://github.com/git-lfs/git-lfs/blob/main/docs/spec.md
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hasher.forGit('sha256', content())}\nsize ${size}\n`;
    return matches(pointer.length, [pointer]);
  } catch {
    // What cannot be read is not known to be the same.
    return false;
  }
}

function* after(
  first: string,
  rest: Iterable<string | Uint8Array>,
): Generator<string | Uint8Array> {
  yield first;
  yield* rest;
}

function withPlainLineEnds({ buffer, byteOffset, length }: Uint8Array): Uint8Array {
  const text = Buffer.from(buffer, byteOffset, length).toString('latin1');
  return Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1');
}
