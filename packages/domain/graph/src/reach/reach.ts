import { lazy } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import { FileSteps } from './file-steps.ts';
import type { Reached, Seed } from './model.ts';
import type { Mode } from './subject.ts';
import { SymbolSteps } from './symbol-steps.ts';
import { Walk } from './walk.ts';

/** All that a change can affect. */
export interface Reach {
  /** The sure ones first, and then the nearest. */
  readonly reached: ReadonlyMap<string, Reached>;
  /** The files that nothing imports or names, each with the way to it. */
  readonly orphans: ReadonlyMap<string, Reached>;
  /** The symbols that only a framework or a user runs. */
  readonly unseen: readonly Reached[];
  /**
   * Whether code in a file can get hold of something that has changed. A call that is only known by
   * its name, or by a base class, cannot run a method of a class that nothing near it has.
   */
  canHold(path: string): boolean;
}

/** `isTest` tells the files that a test runner loads. */
export function reachOf(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
): Reach {
  const holders = lazy(() => {
    const { reached } = walked(graph, seeds, isTest, 'holders');
    return new Set(Array.from(reached.values(), ({ path }) => path));
  });
  return { ...walked(graph, seeds, isTest, 'calls'), canHold: (path) => holders().has(path) };
}

function walked(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
  mode: Mode,
): Omit<Reach, 'canHold'> {
  const walk = new Walk(graph);
  const files = new FileSteps(graph, walk, isTest);
  const symbols = new SymbolSteps(graph, walk, files, mode);
  walk.run(seeds, (reached) =>
    reached.id === reached.path ? files.fromLoading(reached) : symbols.from(reached),
  );
  return { reached: walk.reached, orphans: files.orphans, unseen: symbols.unseen };
}
