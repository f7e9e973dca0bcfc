import type { WorkingTree } from '@codegenie/contracts';
import { withGraph } from '../current-graph.ts';
import type { GraphPorts } from '../ports.ts';
import { type Overview, overviewOf } from './overview.ts';

export interface GraphSummary
  extends Pick<Overview, 'files' | 'symbols' | 'calls' | 'missingImports'> {
  /** How many files, other than binary ones, are skipped or read only in part. */
  readonly skipped: number;
}

/** Brings the graph up to date, and gives its health in a few figures. */
export function summarizeGraph(
  ports: GraphPorts,
  tree: WorkingTree,
  signal: AbortSignal,
): Promise<GraphSummary> {
  return withGraph(
    ports,
    signal,
    ({ health }) => {
      const { files, symbols, calls, missingImports, skipped } = overviewOf(health());
      const unread = skipped.filter(({ reason }) => reason !== 'binary');
      return { files, symbols, calls, missingImports, skipped: unread.length };
    },
    { tree },
  );
}
