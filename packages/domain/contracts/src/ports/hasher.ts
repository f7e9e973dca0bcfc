export interface Hasher {
  /** BLAKE3 in hex, for content in bulk. */
  content(data: string | Uint8Array): string;
  /** One content hash for a long sequence of texts, none of which holds a NUL. */
  contentOfAll(texts: Iterable<string>): string;
  /** CRC-32 as a signed integer, for telling that stored bytes are damaged. It goes on from `earlier`. */
  checksum(bytes: Uint8Array, earlier?: number): number;
  /** SHA-256 in hex, for keys, and for what users check with tools of their own. */
  identity(text: string): string;
  /** In hex, for what git and its extensions name by a hash. Each part is used before the next is taken. */
  forGit(algorithm: 'sha1' | 'sha256', parts: Iterable<string | Uint8Array>): string;
}
