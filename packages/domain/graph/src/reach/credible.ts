import type { Graph } from '../view/graph.ts';
import type { Reached } from './model.ts';

/** The code that can get hold of something that has changed. */
export interface Holders {
  wayTo(id: string): Reached | undefined;
  hasFile(path: string): boolean;
}

/**
 * A call that is only known by its name, or by a base, cannot run a method of a class that nothing near it has.
 * So such a way counts for a test only if the test's file is among the `holders` of what has changed. The same
 * goes for other code, unless it surely calls the base: it may be handed the class. Where the base has other
 * implementations, what lies beyond that call is only possible.
 */
export function credibleAmong(
  ways: Iterable<Reached>,
  holders: Holders,
  graph: Graph,
  isTest: (path: string) => boolean,
): Reached[] {
  const counts = ({ path, isLoose, isPossible, how, via }: Reached): boolean =>
    !isLoose ||
    (!isTest(path) && (!isPossible || (how === 'namesake' && !via?.isPossible))) ||
    holders.hasFile(path) ||
    graph.hasMissingImports(path);
  // Among rivals, the shortest way may be that of another class. How it gets hold of this one says more.
  const judged = (way: Reached): Reached =>
    way.via?.hasRivals && !way.isPossible
      ? (holders.wayTo(way.id) ?? { ...way, isPossible: true })
      : way;
  return [...ways].filter(counts).map(judged);
}
