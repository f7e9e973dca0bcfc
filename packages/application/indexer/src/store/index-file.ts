import type { Store } from '@codegenie/contracts';

/** The name carries the format's version. The file is a checksum, and then the index. */
export const INDEX_FILE = 'indexes/files.v1.bin';

/** What language servers have answered, in the same way. The graph is whole without it. */
export const OVERLAY_FILE = 'overlay.v1.bin';

export function hasGraph(store: Store): boolean {
  return store.list('indexes').includes(INDEX_FILE);
}
