import { unique } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import type { Graph } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { exportsOf } from '@codegenie/graph/surface';
import type { Affected } from '../affected.ts';
import type { Change } from '../change/model.ts';

/** What a change takes away. */
export interface Losses {
  /** The files that need something which is not there. */
  readonly broken: readonly string[];
  /** The names of the public API that are removed, renamed or hidden, as the gates see them. */
  readonly unpublished: readonly string[];
}

/** Comparing the graphs takes time, so an edit that can have taken nothing away does without. */
export async function lossesOf(change: Change, { brokenImports }: Affected): Promise<Losses> {
  if (!mayTakeAway(change)) return { broken: brokenImports, unpublished: [] };
  const { dangling, api } = (await change.compared()).comparison;
  return {
    broken: unique([...brokenImports, ...dangling.map(({ path }) => path)]),
    unpublished: api.removed.map(({ node }) => qualifiedNameOf(node)),
  };
}

function mayTakeAway({ origin, symbols, files, before, after }: Change): boolean {
  if (origin.kind === 'targets') return false;
  const offers = (graph: Graph, path: string): string => exportsOf(graph, path).join('\0');
  return (
    symbols.some(
      ({ status, node, was = node }) =>
        status === 'deleted' || status === 'renamed' || was.exported !== node.exported,
    ) ||
    files.some(
      ({ path, status }) =>
        status !== 'added' &&
        (nameOf(path) === 'package.json' ||
          offers(before.graph, path) !== offers(after.graph, path)),
    )
  );
}
