import { join } from 'node:path';
import {
  type Emit,
  GRAPH_FOLDER,
  type Hasher,
  isCodegenieError,
  type Store,
  throwIfAborted,
  warnOfFailedWrite,
  withDeadline,
} from '@codegenie/contracts';
import type { Parts } from '@codegenie/graph/cypher';
import type { DatabaseFile } from './protocol.ts';

/*
 * A copy is one file, named by the graph's key and by its own checksum, and never changes. A second
 * file says what it was made of, for patching it.
 */

const FOLDER = 'cypher';
const LATEST = `${FOLDER}/latest`;
const CHUNK_BYTES = 2 ** 20;
/** A judgment. The copy is there for this run, so only the next one loses if it is not kept. */
const PATIENCE_MS = 500;

const DAMAGED = `${GRAPH_FOLDER}/${FOLDER} was damaged, and is made afresh.`;

export interface Keeping {
  readonly root: string;
  readonly graphStore: Store;
  readonly hasher: Hasher;
  readonly emit: Emit;
}

export interface Copy {
  readonly content: Uint8Array;
  readonly parts: Parts;
  /** Since the whole graph was loaded. */
  readonly patches: number;
}

const nameOf = (key: string, checksum: number): string =>
  `${FOLDER}/${key}-${(checksum >>> 0).toString(16)}.lbug`;

/** Undefined if there is none, or if it is damaged. */
export function findKept(key: string, keeping: Keeping): DatabaseFile | undefined {
  const { root, graphStore, emit } = keeping;
  const name = graphStore.list(FOLDER).find((each) => each.startsWith(`${FOLDER}/${key}-`));
  const found = name && measure(name, keeping);
  if (!found) return undefined;
  if (name === nameOf(key, found.checksum))
    return { path: join(root, GRAPH_FOLDER, name), bytes: found.bytes };
  emit({ level: 'warn', event: 'cache.damaged', message: DAMAGED });
  return undefined;
}

/** The copy of some earlier state, if it is whole. */
export function readLatest({ graphStore, hasher }: Keeping): Copy | undefined {
  try {
    const [text = '', seal] = graphStore.read(LATEST)?.split('\n') ?? [];
    if (seal !== hasher.content(text)) return undefined;
    const { key, checksum, parts, patches } = JSON.parse(text);
    const content = graphStore.readBytes(nameOf(key, checksum));
    return content && hasher.checksum(content) === checksum
      ? { content, parts, patches }
      : undefined;
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}

/** Puts a copy in the place of any others. One that cannot be kept is made again the next time. */
export async function keep(
  key: string,
  { content, parts, patches }: Copy,
  { graphStore, hasher, emit }: Keeping,
  signal: AbortSignal,
): Promise<void> {
  const checksum = hasher.checksum(content);
  const name = nameOf(key, checksum);
  const latest = JSON.stringify({ key, checksum, parts, patches });
  function replace(): void {
    graphStore.write(name, content);
    graphStore.write(LATEST, `${latest}\n${hasher.content(latest)}`);
    for (const other of graphStore.list(FOLDER))
      if (other !== name && other !== LATEST) graphStore.remove(other);
  }
  try {
    await graphStore.exclusively(replace, withDeadline(signal, PATIENCE_MS));
  } catch (error) {
    throwIfAborted(signal);
    if (!isCodegenieError(error, 'cancelled')) warnOfFailedWrite(error, emit);
  }
}

function measure(
  name: string,
  { graphStore, hasher }: Keeping,
): { checksum: number; bytes: number } | undefined {
  let file: ReturnType<Store['open']>;
  try {
    file = graphStore.open(name);
    if (!file) return undefined;
    for (let bytes = 0, checksum = 0; ; ) {
      const chunk = file.read(bytes, CHUNK_BYTES);
      if (chunk.length === 0) return { checksum, bytes };
      checksum = hasher.checksum(chunk, checksum);
      bytes += chunk.length;
    }
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  } finally {
    file?.close();
  }
}
