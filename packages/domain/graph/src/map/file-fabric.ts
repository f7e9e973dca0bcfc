import { groupBy, memoized, memoizedWeakly, sum, unique } from '@codegenie/contracts';
import { cyclesOf, importsOf } from '../algorithms/cycles.ts';
import { productOf } from '../communities/product.ts';
import { usesOf } from '../communities/ties.ts';
import { add } from '../tally.ts';
import type { Graph } from '../view/graph.ts';
import { BY_NAME } from '../view/usages.ts';
import type { Fabric, Use } from './model.ts';

export interface FileFabric extends Fabric {
  /** Sorted. */
  readonly paths: readonly string[];
}

const fabrics = memoizedWeakly((graph: Graph) => memoized((all: boolean) => weave(graph, all)));

/** Of the product's code, or of `all` code. It is worked out once for a graph, and serves each level. */
export function fileFabricOf(graph: Graph, all: boolean): FileFabric {
  return fabrics(graph)(all);
}

function weave(graph: Graph, all: boolean): FileFabric {
  const code = graph.paths.filter((path) => graph.isCode(path));
  const paths = all ? code : productOf(code);
  const counts = new Set(paths);
  const imports = importsOf(graph, { typeOnly: false, deferred: false, tests: all }, paths);
  const loads = groupBy(imports, ({ from }) => from);
  const inCycles = new Set(cyclesOf(imports).flatMap(({ members }) => members));
  const uses = new Map(
    paths.map((path) => {
      const loaded = new Set(loads.get(path)?.map(({ to }) => to));
      return [path, usesBy(graph, path, (other) => counts.has(other), loaded)];
    }),
  );
  const users = groupBy(
    [...uses].flatMap(([from, own]) => own.map(({ to }) => ({ from, to }))),
    ({ to }) => to,
  );
  const sizeOf = memoized((path: string) => graph.countSymbolsIn(path));
  return {
    paths,
    usesOf: (path) => uses.get(path) ?? [],
    measure({ members }) {
      const own = new Set(members);
      const using = unique(
        members.flatMap((path) => users.get(path) ?? []).map(({ from }) => from),
      );
      return {
        files: members.length,
        symbols: sum(members.map(sizeOf)),
        usedBy: using.filter((path) => !own.has(path)).length,
        filesInCycles: members.filter((path) => inCycles.has(path)).length,
      };
    },
  };
}

/** A file weighs as many as the symbols that are taken from it, and one if it is only imported. */
function usesBy(
  graph: Graph,
  path: string,
  counts: (path: string) => boolean,
  loaded: ReadonlySet<string>,
): Use[] {
  const { files, symbols } = usesOf(graph, path, counts, BY_NAME);
  const taken = new Map<string | undefined, number>();
  for (const id of symbols) add(taken, graph.pathOf(id), 1);
  // A share below one is that of a file in an imported package, from which nothing is taken.
  return [...files].flatMap(([to, share]) =>
    share < 1 ? [] : { to, weight: taken.get(to) ?? 1, binds: loaded.has(to) },
  );
}
