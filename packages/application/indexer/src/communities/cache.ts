import { isCodegenieError } from '@codegenie/contracts';
import type { Communities } from '@codegenie/graph/communities';
import type { GraphPorts } from '../ports.ts';
import { contentOf, writeChecked } from '../store/checked-file.ts';

/* Each file is named by a serial number, which tells the latest, and then by its key. */

const FOLDER = 'communities';
const SERIAL_DIGITS = 10;
/** A judgment: the working tree, the last commit, a merge base, and a few to spare. */
const KEPT = 6;

type Ports = Pick<GraphPorts, 'graphStore' | 'hasher'>;

const endOf = (key: string): string => `-${key}.v1.bin`;

/** Undefined if there is none, or if it is damaged. */
export function readCached(key: string, { graphStore, hasher }: Ports): Communities | undefined {
  try {
    const path = graphStore.list(FOLDER).findLast((each) => each.endsWith(endOf(key)));
    const file = path === undefined ? undefined : graphStore.readBytes(path);
    const content = file && contentOf(file, hasher);
    return content && JSON.parse(new TextDecoder().decode(content));
  } catch (error) {
    if (error instanceof SyntaxError || isCodegenieError(error, 'unreadable_file'))
      return undefined;
    throw error;
  }
}

/** What cannot be stored is computed again the next time. */
export function writeCached(key: string, found: Communities, { graphStore, hasher }: Ports): void {
  try {
    const earlier = graphStore.list(FOLDER);
    const latest = Number.parseInt(earlier.at(-1)?.slice(FOLDER.length + 1) ?? '', 10) || 0;
    const path = `${FOLDER}/${String(latest + 1).padStart(SERIAL_DIGITS, '0')}${endOf(key)}`;
    writeChecked(graphStore, hasher, path, Buffer.from(JSON.stringify(found)));
    for (const old of earlier.slice(0, 1 - KEPT)) graphStore.remove(old);
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed', 'unreadable_file')) throw error;
  }
}
