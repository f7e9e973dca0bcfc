import { counted } from '@codegenie/contracts';
import type { Languages } from '@codegenie/graph';
import { type Comparison, compareGraphs } from '@codegenie/graph/diff';
import { filesThatDiffer, type GraphState } from '@codegenie/indexer/other-graph';
import { openComparable } from '@codegenie/indexer/questions/for-diff';
import type { Change, Origin } from '../change/model.ts';
import { resultOf } from './result.ts';
import type { GraphDiff } from './schema.ts';

/** What `graph diff` gives for the two sides of a change. */
export async function graphDiffOf({ origin, before, after, current }: Change): Promise<GraphDiff> {
  const { comparison, limits } = await compareStates(before, after, current.languages);
  return resultOf(comparison, { ...sidesOf(origin), limits });
}

export async function compareStates(
  before: GraphState,
  after: GraphState,
  languages: Languages,
): Promise<{ comparison: Comparison; limits: string[] }> {
  const paths = filesThatDiffer(before, after);
  const comparison = compareGraphs({
    before: await openComparable(before),
    after: await openComparable(after),
    paths,
    rulesOf: (path) => languages.dialectOf(path)?.language.rules,
  });
  const unread = paths.filter((path) =>
    [before, after].some(
      ({ graph }) => graph.pathOf(path) === path && graph.isCode(path) && !graph.isRead(path),
    ),
  );
  const limit = `The code of ${counted(unread.length, 'file')} could not be read, starting with ${unread[0]}.`;
  return { comparison, limits: unread.length > 0 ? [limit] : [] };
}

function sidesOf({ kind, from, to, isApplied }: Origin): Pick<GraphDiff, 'before' | 'after'> {
  const [tree, patched] = [{ kind: 'working tree' }, { kind: 'patched working tree' }] as const;
  if (kind === 'targets') return { before: tree, after: tree };
  if (kind === 'diff')
    return isApplied ? { before: patched, after: tree } : { before: tree, after: patched };
  return {
    before: from ? { kind: 'commit', commit: from } : { kind: 'nothing' },
    after: to ? { kind: 'commit', commit: to } : tree,
  };
}
