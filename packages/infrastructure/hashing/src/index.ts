import type { Hasher } from '@codegenie/contracts';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { createBLAKE3 } from 'hash-wasm';

/** Long enough to repay a call into WebAssembly, and short enough to die young. */
const BATCH_LENGTH = 16_384;

/** The only place that names a hash algorithm. */
export async function createHasher(): Promise<Hasher> {
  // Two, since producing the next text of a sequence may itself take a hash.
  const [single, sequence] = await Promise.all([createBLAKE3(), createBLAKE3()]);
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
    identity: (text) => bytesToHex(sha256(Buffer.from(text))),
  };
}
