import { groupBy, type Hasher } from '@codegenie/contracts';
import type { GraphSource } from '@codegenie/graph/cypher';
import type { CurrentGraph } from '../current-graph.ts';
import { Column } from '../store/entry.ts';
import { edgesOf, nodesOf } from './whole-graph.ts';

export function sourceOf(current: CurrentGraph, hasher: Hasher): GraphSource {
  const { graph, files, index, answers, tree } = current;
  const { origin, version } = index.header;
  const hashOf = (value: unknown): string => hasher.content(JSON.stringify(value));

  function fingerprints(): [string, string][] {
    // A manifest's edges also lead to the files of its package.
    const ownership = graph.paths.flatMap((path) => graph.packagesOf(path).map((id) => [id, path]));
    const owned = groupBy(ownership, ([id]) => graph.pathOf(id as string));
    return graph.paths.map((path) => {
      const position = index.positionOf(path) as number;
      const record = index.hasRecord(position) ? index.get(position, Column.checksum) : '';
      const members = owned.has(path) ? hashOf(owned.get(path)) : '';
      return [path, `${index.hashes()[position]} ${record} ${members}`];
    });
  }

  return {
    key: hashOf([origin, version, answers]),
    usesStore: !tree.tracksCache,
    nodes: () => nodesOf(graph),
    edges: () => edgesOf(graph),
    parts: () => ({
      // A link to a file that is no node, such as an image, is no edge.
      basis: hashOf([origin, answers, index.paths.filter((path) => !files.isNode(path))]),
      fingerprints: fingerprints(),
    }),
    nodesIn: (path) => [graph.end(path), ...graph.symbolsIn(path)],
    edgesIn: (path) => graph.edgesIn(path),
    end: (id) => graph.end(id),
  };
}
