import type { Edge, GraphNode } from '@codegenie/graph';
import { productFirst, qualifiedNameOf } from '@codegenie/graph/algorithms';
import type { Comparison } from '@codegenie/graph/diff';
import type { GraphDiff } from './schema.ts';

type Changed = GraphDiff['publicApi']['changed'][number];

export function resultOf(
  { nodes, edges, api, cycles, dangling, unresolvedImports, score, verdict }: Comparison,
  { before, after, limits }: Pick<GraphDiff, 'before' | 'after' | 'limits'>,
): GraphDiff {
  const filesOf = (all: readonly GraphNode[]): string[] =>
    all.flatMap(({ id, path }) => (id === path ? id : []));
  const symbolsOf = (all: readonly GraphNode[]): GraphDiff['symbols']['added'] =>
    productFirst(all.filter(({ id, path }) => id !== path)).map(symbolOf);
  const edgeOf = ({ kind, from, to }: Edge): GraphDiff['edges']['added'][number] => ({
    kind,
    from,
    to,
  });
  const changedOf = ([was, now]: readonly [GraphNode, GraphNode]): Changed => ({
    ...symbolOf(now),
    formerSignature: nodes.isReshaped([was, now]) ? was.signature : undefined,
    formerPath: was.path === now.path ? undefined : was.path,
  });
  return {
    before,
    after,
    verdict,
    score,
    limits,
    dangling: productFirst(dangling),
    unresolvedImports: productFirst(unresolvedImports),
    newCycles: [...cycles],
    publicApi: {
      removed: productFirst(
        api.removed.map(({ node, now }) => ({
          ...symbolOf(now ?? node),
          isHidden: now !== undefined,
        })),
      ),
      changed: productFirst(api.changed.map(changedOf)),
      added: symbolsOf(api.added),
    },
    files: { added: filesOf(nodes.added), removed: filesOf(nodes.removed) },
    symbols: {
      added: symbolsOf(nodes.added),
      removed: symbolsOf(nodes.removed),
      moved: productFirst(nodes.moved.map(changedOf)),
    },
    edges: { added: edges.added.map(edgeOf), removed: edges.removed.map(edgeOf) },
  };
}

function symbolOf(node: GraphNode): GraphDiff['symbols']['added'][number] {
  const { id, kind, path = '', line, signature } = node;
  return { id, kind, name: qualifiedNameOf(node), path, line, signature };
}
