import type { Hasher, Store } from '@codegenie/contracts';

/* A checked file is a checksum, and then the content. */

const CHECKSUM_BYTES = 4;

/** Undefined if the file is damaged. */
export function contentOf(file: Uint8Array, hasher: Hasher): Uint8Array | undefined {
  if (file.length <= CHECKSUM_BYTES) return undefined;
  const content = file.subarray(CHECKSUM_BYTES);
  const checksum = new DataView(file.buffer, file.byteOffset).getInt32(0);
  return checksum === hasher.checksum(content) ? content : undefined;
}

export function writeChecked(
  store: Store,
  hasher: Hasher,
  path: string,
  content: Uint8Array,
): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeInt32BE(hasher.checksum(content));
  store.write(path, [checksum, content]);
}
