import { memoized } from '@codegenie/contracts';
import { isNamedAsTest } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';

/** Tells the files that a test runner loads. It is asked about every file, so most need no look inside. */
export function testFileFinder(graph: Graph): (path: string) => boolean {
  return memoized((path: string) => graph.isCode(path) && isNamedAsTest(path));
}
