import type { Hasher } from '@codegenie/contracts';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { createBLAKE3 } from 'hash-wasm';

/** The only place that names a hash algorithm. */
export async function createHasher(): Promise<Hasher> {
  const blake3 = await createBLAKE3();
  const encoder = new TextEncoder();
  const content: Hasher['content'] = (data) => blake3.init().update(data).digest();
  return {
    content,
    contentOfAll: (texts) => content([...texts].join('\0')),
    identity: (text) => bytesToHex(sha256(encoder.encode(text))),
  };
}
