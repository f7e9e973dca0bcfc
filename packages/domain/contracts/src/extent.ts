/** How much of a file a read takes in, and so depends on. */
export type Extent = 'head' | 'whole';

/** Enough to tell what a file is. Reading and hashing only this much keeps large files cheap. */
export const HEAD_BYTES = 4096;

export function extentOf(maxBytes: number | undefined): Extent {
  return maxBytes !== undefined && maxBytes <= HEAD_BYTES ? 'head' : 'whole';
}
