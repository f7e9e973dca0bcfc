import { crc32 } from 'node:zlib';
import type { Hasher } from '@codegenie/contracts';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { createBlake3 } from './blake3.ts';

/** Long enough to repay a call into WebAssembly, and short enough to die young. */
const BATCH_LENGTH = 16_384;

/** The only package that names a hash algorithm. */
export async function createHasher(): Promise<Hasher> {
  // Two, since producing the next text of a sequence may itself take a hash.
  const [single, sequence] = await Promise.all([createBlake3(), createBlake3()]);
  return {
    content: (data) => single.init().update(data).digest(),
    contentOfAll(texts) {
      sequence.init();
      let batch = '';
      for (const text of texts) {
        batch += `${text}\0`;
        if (batch.length < BATCH_LENGTH) continue;
        sequence.update(batch);
        batch = '';
      }
      return sequence.update(batch).digest();
    },
    checksum: (bytes, earlier = 0) => crc32(bytes, earlier >>> 0) | 0,
    identity: (text) => bytesToHex(sha256(Buffer.from(text))),
    forGit(algorithm, parts) {
      // It is loaded here, since most commands never need it.
      const hash = process.getBuiltinModule('node:crypto').createHash(algorithm);
      for (const part of parts) hash.update(part);
      return hash.digest('hex');
    },
  };
}
