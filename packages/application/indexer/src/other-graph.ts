import { CodegenieError, type FileTree, type OtherTree } from '@codegenie/contracts';
import { Graph } from '@codegenie/graph';
import type { CurrentGraph } from './current-graph.ts';
import type { GraphPorts } from './ports.ts';
import { encode } from './store/encode.ts';
import { Column } from './store/entry.ts';
import type { GraphIndex } from './store/graph-index.ts';
import { openEncoded } from './store/storage.ts';
import { filesOf } from './store/stored-files.ts';
import { update } from './update/update.ts';

/** The graph of one state of the files, without what language servers have added. */
export interface GraphState {
  readonly graph: Graph;
  readonly tree: FileTree;
  readonly index: GraphIndex;
}

/**
 * The graph of a commit or a patch, or with no tree that of the working tree. It is an update of the
 * current graph, so only what differs is read. It is not stored, and is good as long as the current one.
 */
export async function graphOfTree(
  current: CurrentGraph,
  tree: OtherTree | undefined,
  { hasher }: GraphPorts,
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
  const { origin } = previous.header;
  const { draft } = await update({ tree, languages, previous, origin, emit: () => {}, signal });
  const index = openEncoded(encode(draft, hasher), previous, hasher);
  return { graph: new Graph(filesOf(index, languages)), tree, index };
}

/** The files whose symbols or edges may differ between two states. Those of all others are the same. */
export function filesThatDiffer({ index: a }: GraphState, { index: b }: GraphState): string[] {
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
