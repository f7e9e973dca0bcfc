import { groupBy } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { add } from '../tally.ts';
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
  // An import of a package leads to all of its files, which share its weight.
  for (const ofLine of groupBy(imports, ({ line }) => line).values()) {
    for (const { to } of ofLine) add(amounts, to, 1 / ofLine.length);
  }
  const damped = (amount: number): number => Math.min(amount, Math.sqrt(amount));
  return { files: new Map([...amounts].map(([to, amount]) => [to, damped(amount)])), symbols };
}

/** The uses without their direction. A file with no tie is left out. */
export function tiesOf(uses: ReadonlyMap<string, Uses>): Weights {
  const ties = new Map([...uses.keys()].map((path) => [path, new Map<string, number>()]));
  for (const [from, { files }] of uses) {
    for (const [to, amount] of files) {
      const weight = folderOf(from) === folderOf(to) ? amount * SAME_FOLDER : amount;
      add(ties.get(from) as Map<string, number>, to, weight);
      add(ties.get(to) as Map<string, number>, from, weight);
    }
  }
  return new Map([...ties].filter(([, others]) => others.size > 0));
}
