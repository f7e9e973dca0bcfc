import { lazy } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import { credibleAmong, type Holders } from './credible.ts';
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
  readonly holders: Holders;
  /** The ways that can be believed, each as sure as it is. */
  credible(): Reached[];
}

/** `isTest` tells the files that a test runner loads. */
export function reachOf(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
): Reach {
  const calls = walked(graph, seeds, isTest, 'calls');
  const held = lazy(() => walked(graph, seeds, isTest, 'holders').reached);
  const files = lazy(() => new Set(Array.from(held().values(), ({ path }) => path)));
  const holders: Holders = { wayTo: (id) => held().get(id), hasFile: (path) => files().has(path) };
  const credible = (): Reached[] => credibleAmong(calls.reached.values(), holders, graph, isTest);
  return { ...calls, holders, credible };
}

function walked(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
  mode: Mode,
): Omit<Reach, 'holders' | 'credible'> {
  const walk = new Walk(graph);
  const files = new FileSteps(graph, walk, isTest);
  const symbols = new SymbolSteps(graph, walk, files, mode);
  walk.run(seeds, (reached) =>
    reached.id === reached.path ? files.fromLoading(reached) : symbols.from(reached),
  );
  return { reached: walk.reached, orphans: files.orphans, unseen: symbols.unseen };
}
