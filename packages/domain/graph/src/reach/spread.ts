import type { Graph } from '../view/graph.ts';
import { FileSteps } from './file-steps.ts';
import type { Reached, Seed } from './model.ts';
import type { Mode } from './subject.ts';
import { SymbolSteps } from './symbol-steps.ts';
import { Walk } from './walk.ts';

/** Where one walk has come to. */
export interface Spread {
  readonly reached: ReadonlyMap<string, Reached>;
  /** The files that nothing imports or names, each with the way to it. */
  readonly orphans: ReadonlyMap<string, Reached>;
  /** The symbols that only a framework or a user runs. */
  readonly unseen: readonly Reached[];
}

export interface SpreadRules {
  readonly mode: Mode;
  /** Tells the files that a test runner loads. */
  readonly isTest: (path: string) => boolean;
  /** Whether to go on from a node. It is asked once of each, in the order that they are reached. */
  readonly goesOn?: (reached: Reached) => boolean;
}

export function spreadOf(
  graph: Graph,
  seeds: readonly Seed[],
  { mode, isTest, goesOn = () => true }: SpreadRules,
): Spread {
  const walk = new Walk(graph);
  const files = new FileSteps(graph, walk, isTest);
  const symbols = new SymbolSteps(graph, walk, files, mode);
  walk.run(seeds, (reached) => {
    if (!goesOn(reached)) return;
    if (reached.seed.isEnd && !reached.via) files.toSureNamers(reached, reached.path);
    else if (reached.id === reached.path) files.fromLoading(reached);
    else symbols.from(reached);
  });
  return { reached: walk.reached, orphans: files.orphans, unseen: symbols.unseen };
}
