import { closureOf, memoizedWeakly } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';
import { Flag } from '@codegenie/graph/facts';
import { kindNameOf } from '@codegenie/graph/kind-names';

/** The files and inner modules in which Rust's macros write tests, through however many other macros. */
export const modulesWithWrittenTests = memoizedWeakly((graph: Graph): ReadonlySet<string> => {
  const isMacro = (id: string): boolean => kindNameOf(graph.end(id)) === 'macro';
  const writers = closureOf(
    graph.pathsWritingTests().flatMap((path) => flaggedIn(path, graph)),
    (id) =>
      isMacro(id)
        ? graph.usagesOf(id).flatMap(({ kind, from }) => (kind === 'call' ? from : []))
        : [],
  );
  return new Set(
    [...writers].filter((id) => graph.pathOf(id) === id || graph.kindOf(id) === 'namespace'),
  );
});

function flaggedIn(path: string, graph: Graph): string[] {
  const symbols = graph.locate(path)?.view.symbols;
  if (!symbols) return [];
  const writes = (symbol: number): boolean => symbols.has(symbol, Flag.writesTests);
  return [...(writes(0) ? [path] : []), ...symbols.where(writes).map((each) => symbols.idOf(each))];
}
