import { counted } from '@codegenie/contracts';
import type { Languages } from '@codegenie/graph';
import { compareGraphs } from '@codegenie/graph/diff';
import { filesThatDiffer, type GraphState } from '@codegenie/indexer/other-graph';
import { openComparable } from '@codegenie/indexer/questions/for-diff';
import type { Compared } from './model.ts';

export async function compareStates(
  before: GraphState,
  after: GraphState,
  languages: Languages,
): Promise<Compared> {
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
