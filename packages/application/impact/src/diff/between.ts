import { unique } from '@codegenie/contracts';
import type { Languages } from '@codegenie/graph';
import {
  asPlain,
  type Comparable,
  comparableOfSaved,
  compareGraphs,
  type SavedGraph,
} from '@codegenie/graph/diff';
import { type CurrentGraph, withGraph } from '@codegenie/indexer';
import { type GraphState, graphOfTree } from '@codegenie/indexer/other-graph';
import { openComparable } from '@codegenie/indexer/questions/for-diff';
import { compareStates } from '../change/compare-graphs.ts';
import type { ImpactPorts } from '../ports.ts';
import type { Given } from './given.ts';
import { resultOf } from './result.ts';
import type { GraphDiff } from './schema.ts';

interface Whole {
  readonly comparable: Comparable;
  readonly paths: readonly string[];
}

const OF_PLAIN =
  'A plain export has neither the names that lead nowhere nor what is public. So unresolved imports and public API are not checked, and dangling references are only inferred. Save with "graph export --for-diff".';

/** Two saved graphs need no repository. */
export async function diffBetween(
  before: Given,
  after: Given,
  ports: ImpactPorts,
  signal: AbortSignal,
): Promise<GraphDiff> {
  const sides = { before: before.side, after: after.side };
  const ofWholes = (old: Whole, now: Whole, languages: Languages): GraphDiff => {
    const isPlain = !old.comparable.namesIn || !now.comparable.namesIn;
    const [from, to] = [old, now].map(({ comparable }) =>
      isPlain ? asPlain(comparable) : comparable,
    );
    const comparison = compareGraphs({
      before: from as Comparable,
      after: to as Comparable,
      paths: unique([...old.paths, ...now.paths]).sort(),
      rulesOf: (path) => languages.dialectOf(path)?.language.rules,
    });
    return resultOf(comparison, { ...sides, limits: isPlain ? [OF_PLAIN] : [] });
  };
  if (before.saved && after.saved)
    return ofWholes(wholeOf(before.saved), wholeOf(after.saved), await ports.loadLanguages());

  const stateOf = async ({ side: { commit } }: Given, current: CurrentGraph): Promise<GraphState> =>
    graphOfTree(current, commit ? await current.tree.atCommit(commit) : undefined, ports, signal);
  return withGraph(ports, signal, async (current) => {
    const { languages } = current;
    const opened = async (given: Given): Promise<Whole> => {
      if (given.saved) return wholeOf(given.saved);
      const state = await stateOf(given, current);
      return { comparable: await openComparable(state), paths: state.graph.paths };
    };
    if (before.saved || after.saved)
      return ofWholes(await opened(before), await opened(after), languages);
    const [old, now] = [await stateOf(before, current), await stateOf(after, current)];
    const { comparison, limits } = await compareStates(old, now, languages);
    return resultOf(comparison, { ...sides, limits: [...limits] });
  });
}

function wholeOf(saved: SavedGraph): Whole {
  const paths = saved.nodes.flatMap(({ id, path }) => (id === path ? id : []));
  return { comparable: comparableOfSaved(saved), paths };
}
