import {
  GRAPH_FOLDER,
  isCodegenieError,
  STATE_FOLDER,
  throwIfAborted,
  warnOfFailedWrite,
  withDeadline,
} from '@codegenie/contracts';
import type { GraphPorts } from './ports.ts';
import { type Draft, encode } from './store/encode.ts';
import type { GraphIndex } from './store/graph-index.ts';
import { openEncoded, saveIndex } from './store/storage.ts';
import { type Needs, update, type Work } from './update/update.ts';

const UNTRUSTED = `Files of ${STATE_FOLDER} that are generated are among the listed ones, so no graph is kept. Run "git rm -r --cached ${GRAPH_FOLDER}".`;

/** A question has its answer already, so it leaves the saving to a writer who is slow to finish. */
const PATIENCE_MS = 100;

/** Updates the graph and stores it. Where it cannot be stored, it still answers this once. */
export async function refresh(
  needs: Needs & { readonly mustSave: boolean },
  { graphStore, hasher }: GraphPorts,
): Promise<{ index: GraphIndex; work: Work }> {
  const { tree, previous, emit, signal, mustSave } = needs;
  const { draft, work } = await update(needs);
  emit({ level: 'info', event: 'graph.updated', ...work });
  if (previous && isSame(draft, previous)) return { index: previous, work };

  const encoded = encode(draft, hasher);
  const save = (): void => saveIndex(graphStore, hasher, draft, encoded);
  try {
    if (tree.tracksCache) emit({ level: 'warn', event: 'cache.untrusted', message: UNTRUSTED });
    else await graphStore.exclusively(save, mustSave ? signal : withDeadline(signal, PATIENCE_MS));
    tree.saveHashes();
  } catch (error) {
    throwIfAborted(signal);
    if (!isCodegenieError(error, 'cancelled')) warnOfFailedWrite(error, emit);
  }
  return { index: openEncoded(encoded, previous, hasher), work };
}

/** Whether there is nothing to store, not even a stamp that would spare the next run its checks. */
function isSame({ header, entries }: Draft, previous: GraphIndex): boolean {
  return (
    (header.stamp === undefined || header.stamp === previous.header.stamp) &&
    entries.length === previous.paths.length &&
    entries.every((entry) => typeof entry === 'number') &&
    JSON.stringify(header.configurations) === JSON.stringify(previous.header.configurations)
  );
}
