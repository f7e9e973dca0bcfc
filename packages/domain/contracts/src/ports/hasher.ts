export interface Hasher {
  /** BLAKE3 in hex, for content in bulk. */
  content(data: string | Uint8Array): string;
  /** One content hash for a long sequence of texts, none of which holds a NUL. */
  contentOfAll(texts: Iterable<string>): string;
  /** SHA-256 in hex, for keys, and for what users check with tools of their own. */
  identity(text: string): string;
}
