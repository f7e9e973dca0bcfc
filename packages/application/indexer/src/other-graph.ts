import {
  CodegenieError,
  type FileTree,
  memoizedWeakly,
  type OtherTree,
} from '@codegenie/contracts';
import { Graph, type Languages } from '@codegenie/graph';
import type { CurrentGraph } from './current-graph.ts';
import type { GraphPorts } from './ports.ts';
import { loadBase, saveBase } from './store/base-index.ts';
import { encode } from './store/encode.ts';
import { Column, State } from './store/entry.ts';
import type { GraphIndex } from './store/graph-index.ts';
import { openEncoded } from './store/storage.ts';
import { filesOf } from './store/stored-files.ts';
import { findArrivals } from './update/arrivals.ts';

/** The graph of one state of the files, without what language servers have added. */
export interface GraphState {
  readonly graph: Graph;
  readonly tree: FileTree;
  readonly index: GraphIndex;
}

/** The two sides of a change. */
const MAX_HELD = 2;

/** A graph lasts only as long as no file changes, so how another tree differs says all about it. */
const heldWith = memoizedWeakly((_: Graph) => new Map<string, Omit<GraphState, 'tree'>>());

/**
 * The graph of a commit or a patch, or with no tree that of the working tree. It is an update of the
 * current graph, so only what differs is read. It is good as long as the current one. The last commit's is kept.
 */
export async function graphOfTree(
  current: CurrentGraph,
  tree: OtherTree | undefined,
  ports: GraphPorts,
  signal: AbortSignal,
): Promise<GraphState> {
  const { index: previous, languages } = current;
  if (!tree?.differing.length) {
    const graph =
      current.answers.length > 0 ? new Graph(filesOf(previous, languages)) : current.graph;
    return { graph, tree: tree ?? current.tree, index: previous };
  }
  const lacked = tree.unfetched.find((path) => current.graph.isCode(path));
  if (lacked !== undefined)
    throw new CodegenieError(
      'not_found',
      `Git lacks ${lacked} as ${tree.commit?.slice(0, 7)} has it, as in a partial clone. "git diff ${tree.commit?.slice(0, 7)}" fetches what is needed.`,
    );
  const held = heldWith(current.graph);
  const key = differenceOf(tree);
  const state = held.get(key) ?? (await stateOf(tree, current, ports, signal));
  // A pack is open only while a question is asked.
  if (state.index.header.pack === previous.header.pack) state.index.pack = previous.pack;
  held.delete(key);
  held.set(key, state);
  for (const oldest of [...held.keys()].slice(0, -MAX_HELD)) held.delete(oldest);
  return { ...state, tree };
}

function differenceOf({ differing, files, contentHash }: OtherTree): string {
  const listed = new Set(files);
  return JSON.stringify(
    differing.map((path) => [path, listed.has(path) && contentHash(path, 'whole')]),
  );
}

async function stateOf(
  tree: OtherTree,
  current: CurrentGraph,
  ports: GraphPorts,
  signal: AbortSignal,
): Promise<Omit<GraphState, 'tree'>> {
  const { index: previous, languages } = current;
  const isOfTree = (index: GraphIndex | undefined): index is GraphIndex =>
    index !== undefined && hasFilesOf(index, tree, languages);
  const isKept = tree.commit !== null && !current.tree.tracksCache;
  let index = isKept ? loadBase(previous, ports) : undefined;
  if (!isOfTree(index)) {
    index = isOfTree(current.former) ? current.former : await indexOf(tree, current, ports, signal);
    if (isKept) saveBase(index, previous, ports);
  }
  return { graph: new Graph(filesOf(index, languages, ports.graphMemory.packed)), index };
}

async function indexOf(
  tree: OtherTree,
  { index: previous, languages }: CurrentGraph,
  { hasher }: GraphPorts,
  signal: AbortSignal,
): Promise<GraphIndex> {
  const { update } = await import('./update/update.ts');
  const { origin } = previous.header;
  const { draft } = await update({ tree, languages, previous, origin, emit: () => {}, signal });
  return openEncoded(encode(draft, hasher), previous, hasher);
}

/** A graph follows from the content of its files alone. */
function hasFilesOf(index: GraphIndex, tree: OtherTree, languages: Languages): boolean {
  const files = index.paths.filter((_, at) => index.get(at, Column.state) !== State.prelude);
  const lacks = (paths: readonly string[]): boolean =>
    findArrivals({ ...tree, files: paths }, languages, index).length > 0;
  const listed = new Set(tree.files);
  return (
    files.length === tree.files.length &&
    !lacks(tree.differing.filter((path) => listed.has(path))) &&
    !lacks(tree.files)
  );
}

/** The files whose symbols or edges may differ between two states. Those of all others are the same. */
export function filesThatDiffer({ index: a }: GraphState, { index: b }: GraphState): string[] {
  if (a === b) return [];
  const found = b.paths.filter((path) => a.positionOf(path) === undefined);
  for (const [at, path] of a.paths.entries()) {
    const other = b.positionOf(path);
    const isSame =
      other !== undefined &&
      a.hashes()[at] === b.hashes()[other] &&
      a.get(at, Column.checksum) === b.get(other, Column.checksum);
    if (!isSame) found.push(path);
  }
  return found.filter((path) => path[0] !== '/').sort();
}
