import { groupBy, memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { add, ranked } from '../tally.ts';
import type { Graph } from '../view/graph.ts';
import type { Ways } from '../view/usages.ts';
import type { Weights } from './model.ts';

/** A judgment: those who put two files in one folder have said that they belong together. */
const SAME_FOLDER = 2;

export interface Uses {
  /** The weight of what it takes from each other file. */
  readonly files: ReadonlyMap<string, number>;
  readonly symbols: ReadonlySet<string>;
}

/**
 * What one file takes from those that count. Each symbol weighs one however often it is used, and so
 * does an import. The root of the sum keeps one busy pair of files from outweighing many others.
 */
export function usesOf(
  graph: Graph,
  path: string,
  counts: (path: string) => boolean,
  ways?: Ways,
): Uses {
  const amounts = new Map<string, number>();
  const symbols = new Set<string>();
  const isOther = (other: string): boolean => other !== path && counts(other);
  const view = graph.locate(path)?.view;
  const isProduct = counts(path);
  for (const to of view
    ?.usages()
    .used((user) => !isProduct || !view.symbols.isForTests(user), ways) ?? []) {
    const other = graph.pathOf(to) ?? path;
    if (other === to || !isOther(other)) continue;
    symbols.add(to);
    add(amounts, other, 1);
  }
  const imports = graph
    .dependenciesOf(path)
    .filter(({ to, forTests }) => isOther(to) && !(forTests && counts(path)));
  // An import of a package leads to all of its files. Those that something is taken from share its weight.
  const taken = new Set(isLoadedWithPackage(graph, path) ? amounts.keys() : []);
  for (const ofLine of groupBy(imports, ({ line }) => line).values()) {
    const used = ofLine.filter(({ to }) => taken.has(to));
    const sharing = used.length > 0 ? used : ofLine;
    for (const { to } of sharing) add(amounts, to, 1 / sharing.length);
  }
  const damped = (amount: number): number => Math.min(amount, Math.sqrt(amount));
  return { files: new Map([...amounts].map(([to, amount]) => [to, damped(amount)])), symbols };
}

/** The uses without their direction. A file with no tie is left out. */
export function tiesOf(uses: ReadonlyMap<string, Uses>, graph: Graph): Weights {
  const ties = new Map([...uses.keys()].map((path) => [path, new Map<string, number>()]));
  const of = (path: string): Map<string, number> => ties.get(path) as Map<string, number>;
  const tie = (from: string, to: string, weight: number): void => {
    add(of(from), to, weight);
    add(of(to), from, weight);
  };
  const folderFor = memoized(folderOf);
  for (const [from, { files }] of uses) {
    for (const [to, amount] of files)
      tie(from, to, folderFor(from) === folderFor(to) ? amount * SAME_FOLDER : amount);
  }
  // A file that names nothing, and that nothing names, is still loaded with the rest of its package.
  const packaged = [...uses.keys()].filter((path) => isLoadedWithPackage(graph, path));
  for (const files of groupBy(packaged, folderFor).values()) {
    const [main] = ranked(files.map((path) => [path, of(path).size])) as [string];
    if (of(main).size === 0) continue;
    for (const path of files) if (of(path).size === 0) tie(path, main, 1 / files.length);
  }
  return new Map([...ties].filter(([, others]) => others.size > 0));
}

function isLoadedWithPackage(graph: Graph, path: string): boolean {
  return graph.rulesOf(path)?.packages?.runsOnImport === true;
}
