import { isCodegenieError } from '@codegenie/contracts';
import type { GraphPorts } from '../ports.ts';
import { contentOf, writeChecked } from './checked-file.ts';
import { GraphIndex } from './graph-index.ts';

/* The index of the commit that the working tree was last compared with. It shares the current pack. */

const BASE_FILE = 'base.v1.bin';

type Ports = Pick<GraphPorts, 'graphStore' | 'hasher'>;

/** Undefined if there is none, or if it is damaged, or of another pack or origin. */
export function loadBase(
  current: GraphIndex,
  { graphStore, hasher }: Ports,
): GraphIndex | undefined {
  try {
    const file = graphStore.readBytes(BASE_FILE);
    const bytes = file && contentOf(file, hasher);
    const base = bytes && new GraphIndex(bytes, () => current.pack, hasher);
    return base && isOfOnePack(base, current) ? base : undefined;
  } catch {
    // Or it is of another build, whose layout differs.
    return undefined;
  }
}

/** What cannot be stored is made again the next time. */
export function saveBase(
  base: GraphIndex,
  current: GraphIndex,
  { graphStore, hasher }: Ports,
): void {
  try {
    if (isOfOnePack(base, current)) writeChecked(graphStore, hasher, BASE_FILE, base.bytes);
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed')) throw error;
  }
}

/** A pack is named by all that it was made from. */
function isOfOnePack({ header: a }: GraphIndex, { header: b }: GraphIndex): boolean {
  return a.origin === b.origin && a.pack === b.pack;
}
