import { GRAPH_FOLDER, isCodegenieError, STATE_FOLDER } from '@codegenie/contracts';
import type { GraphPorts } from './ports.ts';
import { type Draft, encode } from './store/encode.ts';
import type { GraphIndex } from './store/graph-index.ts';
import { openEncoded, saveIndex } from './store/storage.ts';
import { update, type Work } from './update/update.ts';

const UNTRUSTED = `Files of ${STATE_FOLDER} that are generated are among the listed ones, so no graph is kept. Run "git rm -r --cached ${GRAPH_FOLDER}".`;

/** Updates the graph and stores it. Where it cannot be stored, it still answers this once. */
export async function refresh(
  needs: Parameters<typeof update>[0],
  { graphStore, hasher }: GraphPorts,
): Promise<{ index: GraphIndex; work: Work }> {
  const { tree, previous, emit, signal } = needs;
  const { draft, work } = await update(needs);
  emit({ level: 'info', event: 'graph.updated', ...work });
  if (previous && isSame(draft, previous)) return { index: previous, work };

  const encoded = encode(draft, hasher);
  try {
    if (tree.tracksCache) emit({ level: 'warn', event: 'cache.untrusted', message: UNTRUSTED });
    else await graphStore.exclusively(() => saveIndex(graphStore, hasher, draft, encoded), signal);
    tree.saveHashes();
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed', 'locked')) throw error;
    emit({ level: 'warn', event: 'cache.write_failed', message: error.message });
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
