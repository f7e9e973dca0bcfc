import { lazy } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import type { Reached, Seed } from './model.ts';
import { type Spread, spreadOf } from './spread.ts';

/** A judgment: guesses that have spread this far go on to most of the code, and so tell nothing. */
const MOST_GUESSES = 400;

/**
 * All that a change can affect. `isTest` tells the files that a test runner loads.
 *
 * A call that is only known by its name, or by a base, cannot run a method of a class that nothing near it has.
 * So such a way counts for a test only if the test's file holds what has changed. The same goes for other code,
 * unless it surely calls the base, since it may be handed the class.
 */
export function reachOf(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
): Spread {
  let guesses = 0;
  const goesOn = (way: Reached): boolean =>
    !(way.isLoose && way.isPossible) || ++guesses <= MOST_GUESSES;
  const calls = spreadOf(graph, seeds, { mode: 'calls', isTest, goesOn });
  const holders = lazy(() => spreadOf(graph, seeds, { mode: 'holders', isTest }));
  const holdingFiles = lazy(() => new Set(Array.from(holders().reached.values(), pathOf)));

  const counts = ({ path, isLoose, isPossible, how, via }: Reached): boolean =>
    !isLoose ||
    (!isTest(path) && (!isPossible || (how === 'namesake' && !via?.isPossible))) ||
    holdingFiles().has(path) ||
    graph.hasMissingImports(path);
  // Beyond a base with rivals, the shortest way may be that of another class.
  const judged = (way: Reached): Reached =>
    way.via?.hasRivals && !way.isPossible ? (holders().reached.get(way.id) ?? possibly(way)) : way;

  const reached = new Map<string, Reached>();
  for (const way of calls.reached.values()) if (counts(way)) reached.set(way.id, judged(way));
  const orphans = [...calls.orphans].filter(([, via]) => counts(via));
  const unseen = calls.unseen.filter(counts);
  if (guesses <= MOST_GUESSES) return { reached, orphans: new Map(orphans), unseen };

  // Wherever the guesses would have led, only what holds the change would count.
  for (const way of holders().reached.values())
    if (!reached.has(way.id)) reached.set(way.id, possibly(way));
  return {
    reached,
    orphans: new Map([...holders().orphans, ...orphans]),
    unseen: [...unseen, ...holders().unseen],
  };
}

function pathOf({ path }: Reached): string {
  return path;
}

function possibly(way: Reached): Reached {
  return way.isPossible ? way : { ...way, isPossible: true };
}
