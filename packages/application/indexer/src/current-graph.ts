import { GRAPH_FOLDER, isCodegenieError, lazy, type WorkingTree } from '@codegenie/contracts';
import { Graph, type Languages } from '@codegenie/graph';
import type { GraphMemory, PlainGraph } from './graph-memory.ts';
import { healthOf } from './health.ts';
import type { GraphPorts } from './ports.ts';
import type { Reading } from './reading.ts';
import { DamagedGraph, type GraphIndex } from './store/graph-index.ts';
import { OVERLAY_FILE } from './store/index-file.ts';
import { loadIndex } from './store/storage.ts';
import { filesOf } from './store/stored-files.ts';
import type { Work } from './update/update.ts';

/** The graph of the files as they now are. */
export interface CurrentGraph extends Reading {
  readonly graph: Graph;
  readonly tree: WorkingTree;
  readonly languages: Languages;
  /** What it took to bring the stored graph up to date. */
  readonly work: Work;
  /** What was stored before that. */
  readonly former: GraphIndex | undefined;
}

export interface Options {
  /** Builds afresh, whatever is stored. */
  readonly full?: boolean;
  /** Forgets what language servers have answered. */
  readonly dropsOverlay?: boolean;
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
  const { graphStore, graphMemory, hasher, product, emit } = ports;
  const [tree, languages] = await Promise.all([
    options.tree ?? ports.loadConfig().then(({ exclude }) => ports.openWorkingTree(exclude)),
    ports.loadLanguages(),
  ]);
  const { mustSave = false } = options;
  const origin = `${product.build} ${tree.checkout}`;
  const { held } = graphMemory;
  graphMemory.held = undefined;
  const isTrusted = !(options.full || tree.tracksCache);
  const stored = isTrusted
    ? readStored(() => loadIndex(graphStore, hasher, origin, held?.index))
    : undefined;
  let toHold: PlainGraph | undefined;
  try {
    const isCurrent = stored?.header.stamp !== undefined && stored.header.stamp === tree.stamp();
    const { index, work } = isCurrent
      ? { index: stored, work: NO_WORK }
      : await (await import('./refresh.ts')).refresh(
          { tree, languages, previous: stored, origin, emit, signal, mustSave },
          ports,
        );
    const plain =
      isCurrent && held?.index === index ? held : plainGraphOf(index, languages, graphMemory);
    const reading = await read(plain, tree, languages, ports, options);
    // A question that fails, as for a misspelled name, is no reason to work everything out again.
    toHold = isCurrent ? plain : undefined;
    return await ask(currentOf(plain, reading, { tree, languages, work, former: stored }));
  } catch (error) {
    if (!(error instanceof DamagedGraph) || !stored) throw error;
    toHold = undefined;
    emit({
      level: 'warn',
      event: 'cache.damaged',
      message: `${GRAPH_FOLDER} was damaged, and is built afresh.`,
    });
    return await withGraph(ports, signal, ask, { ...options, tree, full: true });
  } finally {
    stored?.close();
    graphMemory.held = toHold ?? graphMemory.held;
  }
}

function currentOf(
  plain: PlainGraph,
  reading: Reading,
  rest: Omit<CurrentGraph, keyof Reading | 'graph'>,
): CurrentGraph {
  const graph = reading.files === plain.files ? plain.graph : new Graph(reading.files);
  return { ...reading, ...rest, graph, health: lazy(reading.health) };
}

function plainGraphOf(index: GraphIndex, languages: Languages, memory: GraphMemory): PlainGraph {
  const { pack } = index.header;
  if (memory.packed?.pack !== pack) memory.packed = { pack, records: new Map() };
  const files = filesOf(index, languages, memory.packed);
  return { index, files, graph: new Graph(files) };
}

async function read(
  { index, files }: Pick<Reading, 'index' | 'files'>,
  tree: WorkingTree,
  languages: Languages,
  ports: GraphPorts,
  { dropsOverlay }: Options,
): Promise<Reading> {
  const { graphStore } = ports;
  const base: Reading = {
    index,
    files,
    answers: [],
    health: () => healthOf(index, languages, tree.skipped),
  };
  const file = tree.tracksCache ? undefined : readStored(() => graphStore.readBytes(OVERLAY_FILE));
  if (!file) return base;
  if (!dropsOverlay) return (await import('./overlay/read.ts')).withOverlay(base, file, ports);
  graphStore.remove(OVERLAY_FILE);
  return base;
}

/** A graph that cannot be read is as good as none. */
function readStored<Stored>(load: () => Stored | undefined): Stored | undefined {
  try {
    return load();
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}
