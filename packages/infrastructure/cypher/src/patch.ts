import { groupBy } from '@codegenie/contracts';
import { type GraphSource, LABELS, labelOf, type Parts } from '@codegenie/graph/cypher';
import type { CsvFiles } from './csv-files.ts';
import type { Statement } from './protocol.ts';
import { nodeMerge } from './tables.ts';

/* Judgments: beyond these, loading the whole graph is about as quick. */
const MOST_FILES = 200;
const MOST_NODES = 5000;

const DROP_UNUSED_PACKAGES =
  'MATCH (p:Package {external: true}) WHERE NOT EXISTS { MATCH ()-[:IMPORTS]->(p) } DETACH DELETE p';

/**
 * Writes the changed files' nodes and edges, and gives the statements that put them in the place of
 * the former ones. Undefined if too much has changed.
 */
export function patchOf(
  source: GraphSource,
  [before, after]: readonly [Parts, Parts],
  files: CsvFiles,
): Statement[] | undefined {
  if (before.basis !== after.basis) return undefined;
  const [old, now] = [new Map(before.fingerprints), new Map(after.fingerprints)];
  const changed = [...now.keys()].filter((path) => now.get(path) !== old.get(path));
  const paths = [...changed, ...[...old.keys()].filter((path) => !now.has(path))];
  if (paths.length > MOST_FILES) return undefined;
  const nodes = new Map(changed.flatMap(source.nodesIn).map((node) => [node.id, node]));
  if (nodes.size > MOST_NODES) return undefined;

  for (const edge of changed.flatMap(source.edgesIn)) {
    const [from, to] = [source.end(edge.from), source.end(edge.to)];
    if (to.path === undefined) nodes.set(to.id, to);
    files.addEdge(edge, [labelOf(from.kind), labelOf(to.kind)]);
  }
  for (const node of nodes.values()) files.addNode(node);

  // A node that stays is updated, and so keeps the edges that come from other files.
  const staying = groupBy(nodes.values(), ({ kind }) => labelOf(kind));
  const changedPaths = listOf(paths);
  return [
    {
      cypher: 'MATCH (n)-[e]->() WHERE n.path IN $paths DELETE e',
      params: { paths: changedPaths },
    },
    ...LABELS.map((label) => ({
      cypher: `MATCH (n:${label}) WHERE n.path IN $paths WITH n WHERE NOT n.id IN $ids DETACH DELETE n`,
      params: { paths: changedPaths, ids: listOf(staying.get(label)?.map(({ id }) => id) ?? []) },
    })),
    ...[
      ...files.nodeSources().map(([label, from]) => nodeMerge(label, from)),
      ...files.edgeCopies(),
      DROP_UNUSED_PACKAGES,
    ].map((cypher) => ({ cypher })),
  ];
}

/** The engine can tell no type for an empty list. No id or path is empty. */
function listOf(texts: readonly string[]): string[] {
  return ['', ...texts];
}
