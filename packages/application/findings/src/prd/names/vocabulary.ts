import { throwIfAborted } from '@codegenie/contracts';
import { identifiersIn } from '@codegenie/graph/words';
import type { CurrentGraph } from '@codegenie/indexer';
import { textOf } from '@codegenie/indexer/questions/source';

/** Pages are left out: a name that only a page has may be just as invented, or long gone. */
const PAGE = /\.(?:mdx?|markdown|rst|adoc)$/i;

/**
 * The files that have each of these words. The graph has no parameters, locals, settings or names
 * of libraries, and a plan that speaks of one has not made it up.
 */
export async function filesByWord(
  words: readonly string[],
  skipped: readonly string[],
  current: CurrentGraph,
  signal: AbortSignal,
): Promise<ReadonlyMap<string, ReadonlySet<string>>> {
  const files = new Map(words.map((word) => [word, new Set<string>()]));
  if (files.size === 0) return files;
  for (const path of current.graph.paths) {
    throwIfAborted(signal);
    if (PAGE.test(path) || skipped.includes(path)) continue;
    for (const word of identifiersIn((await textOf(current, path))?.text ?? ''))
      files.get(word)?.add(path);
  }
  return files;
}
