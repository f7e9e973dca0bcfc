import { bytesToHex } from '@noble/hashes/utils.js';
import { createBLAKE3 } from 'hash-wasm';

export interface Blake3 {
  init(): Blake3;
  update(data: string | Uint8Array): Blake3;
  /** In hexadecimal. */
  digest(): string;
}

/** V8 reserves 10 GiB of address space for each WebAssembly memory, which `ulimit -v` may refuse. */
export function createBlake3(): Promise<Blake3> {
  return createBLAKE3().catch(createPlainBlake3);
}

/** The same hash in JavaScript, which is slower. */
export async function createPlainBlake3(): Promise<Blake3> {
  const { blake3 } = await import('@noble/hashes/blake3.js');
  let state = blake3.create();
  const hash: Blake3 = {
    init() {
      state = blake3.create();
      return hash;
    },
    update(data) {
      state.update(typeof data === 'string' ? Buffer.from(data) : data);
      return hash;
    },
    digest: () => bytesToHex(state.digest()),
  };
  return hash;
}
