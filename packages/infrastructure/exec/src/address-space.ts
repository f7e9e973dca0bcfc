import { readFileSync } from 'node:fs';

/**
 * V8 reserves 10 GiB for each WebAssembly memory, and oxc up to 6 GiB for each thread. This leaves
 * room for both in a dozen threads.
 */
const AMPLE_BYTES = 256 * 2 ** 30;

let isTight: boolean | undefined;

/**
 * Whether `ulimit -v` leaves little room for reservations. No worker thread should start then: when
 * V8 cannot reserve for one, it ends the whole process.
 */
export function isAddressSpaceTight(): boolean {
  isTight ??= addressSpaceLimit() < AMPLE_BYTES;
  return isTight;
}

/** Only Linux is asked. macOS and Windows enforce no such limit. */
function addressSpaceLimit(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'latin1'));
    return limit ? Number(limit[1]) : Infinity;
  } catch {
    return Infinity;
  }
}
