import { pauser } from '@codegenie/contracts';
import { EDGE_KINDS } from '@codegenie/graph';
import { type GraphSource, LABELS, type Label, labelOf } from '@codegenie/graph/cypher';
import type { CsvFiles } from './csv-files.ts';
import type { Statement } from './protocol.ts';
import { type Ends, edgeTable, MACROS, nodeTable } from './tables.ts';

/** Writes the whole graph to the files, and gives the statements that make a database of them. */
export async function loadOf(
  source: GraphSource,
  files: CsvFiles,
  signal: AbortSignal,
): Promise<Statement[]> {
  const pause = pauser(signal);
  const labels = new Map<string, Label>();
  for (const node of source.nodes()) {
    // Titles of tests that differ only in a lone surrogate have one id, which the engine refuses.
    if (labels.has(node.id)) continue;
    labels.set(node.id, labelOf(node.kind));
    if (files.addNode(node)) await pause();
  }
  for (const edge of source.edges())
    if (files.addEdge(edge, [labels.get(edge.from), labels.get(edge.to)] as Ends)) await pause();

  return [
    'BEGIN TRANSACTION',
    ...MACROS,
    ...LABELS.map(nodeTable),
    ...EDGE_KINDS.map((kind) => edgeTable(kind, files.endsOf(kind))),
    'COMMIT',
    ...files.nodeSources().map(([label, from]) => `COPY ${label} FROM ${from}`),
    ...files.edgeCopies(),
  ].map((cypher) => ({ cypher }));
}
