import { GRAPH_FOLDER, isCodegenieError, lazy, type WorkingTree } from '@codegenie/contracts';
import { Graph, type Languages } from '@codegenie/graph';
import { type Health, healthOf } from './health.ts';
import type { GraphPorts } from './ports.ts';
import { DamagedGraph, type GraphIndex } from './store/graph-index.ts';
import { loadIndex } from './store/storage.ts';
import { filesOf } from './store/stored-files.ts';
import type { Work } from './update/update.ts';

/** The graph of the files as they now are. */
export interface CurrentGraph {
  readonly graph: Graph;
  readonly tree: WorkingTree;
  readonly languages: Languages;
  readonly health: () => Health;
  /** What it took to bring the stored graph up to date. */
  readonly work: Work;
}

export interface Options {
  /** Builds afresh, whatever is stored. */
  readonly full?: boolean;
  /** Waits for any other writer, so that the graph is stored. */
  readonly mustSave?: boolean;
  /** A tree that the caller has already opened. */
  readonly tree?: WorkingTree;
}

const NO_WORK: Work = { read: 0, linked: 0, removed: 0 };

/**
 * Brings the graph up to date, and asks it a question. The graph is good only until the answer is
 * given. If what was stored turns out to be damaged, it is built afresh and asked again.
 */
export async function withGraph<Answer>(
  ports: GraphPorts,
  signal: AbortSignal,
  ask: (current: CurrentGraph) => Answer | Promise<Answer>,
  options: Options = {},
): Promise<Answer> {
  const { graphStore, hasher, product, emit } = ports;
  const [tree, languages] = await Promise.all([
    options.tree ?? ports.loadConfig().then(({ exclude }) => ports.openWorkingTree(exclude)),
    ports.loadLanguages(),
  ]);
  const origin = `${product.build} ${tree.checkout}`;
  const stored =
    options.full || tree.tracksCache
      ? undefined
      : readStored(() => loadIndex(graphStore, hasher, origin));
  try {
    const isCurrent = stored?.header.stamp !== undefined && stored.header.stamp === tree.stamp();
    const { index, work } = isCurrent
      ? { index: stored, work: NO_WORK }
      : await (await import('./refresh.ts')).refresh(
          {
            tree,
            languages,
            previous: stored,
            origin,
            emit,
            signal,
            mustSave: options.mustSave ?? false,
          },
          ports,
        );
    return await ask(currentOf(index, tree, languages, work));
  } catch (error) {
    if (!(error instanceof DamagedGraph) || !stored) throw error;
    emit({
      level: 'warn',
      event: 'cache.damaged',
      message: `${GRAPH_FOLDER} was damaged, and is built afresh.`,
    });
    return await withGraph(ports, signal, ask, { ...options, tree, full: true });
  } finally {
    stored?.close();
  }
}

function currentOf(
  index: GraphIndex,
  tree: WorkingTree,
  languages: Languages,
  work: Work,
): CurrentGraph {
  const graph = new Graph(filesOf(index, languages));
  return {
    graph,
    tree,
    languages,
    work,
    health: lazy(() => healthOf(index, languages, tree.skipped)),
  };
}

/** A graph that cannot be read is as good as none. */
function readStored(load: () => GraphIndex | undefined): GraphIndex | undefined {
  try {
    return load();
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}
