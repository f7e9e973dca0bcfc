import { lazy } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import type { Reached, Seed } from './model.ts';
import { type Spread, spreadOf } from './spread.ts';

/** A judgment: guesses that have spread this far go on to most of the code, and so tell nothing. */
const MOST_GUESSES = 400;

/** Those of Spring, CDI, and Guice and Dagger. */
const FACTORY_ANNOTATION = /^(?:Bean|Produces|Provides)$/;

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
  const { calls, isCutShort } = callsOf(graph, seeds, isTest);
  const holders = lazy(() => spreadOf(graph, seeds, { mode: 'holders', isTest }));
  const holdingFiles = lazy(() => new Set(Array.from(holders().reached.values(), pathOf)));

  // A framework that makes a class can hand it to any code.
  const isInjected = lazy(
    () =>
      holders().unseen.some(({ id }) => graph.kindOf(id) === 'class') ||
      [...holders().reached.keys()].some((id) => isFactory(id, graph)),
  );
  const mayHold = (path: string): boolean =>
    holdingFiles().has(path) || isInjected() || graph.hasMissingImports(path);
  const counts = (way: Reached): boolean =>
    !way.isLoose || (!isTest(way.path) && isNearlySure(way)) || mayHold(way.path);
  // Beyond a base with rivals, the shortest way may be that of another class.
  const judged = (way: Reached): Reached =>
    way.via?.hasRivals && !way.isPossible ? (holders().reached.get(way.id) ?? possibly(way)) : way;

  const reached = new Map<string, Reached>();
  for (const way of calls.reached.values()) if (counts(way)) reached.set(way.id, judged(way));
  const orphans = [...calls.orphans].filter(([, via]) => counts(via));
  const unseen = calls.unseen.filter(counts);
  if (!isCutShort) return { reached, orphans: new Map(orphans), unseen };

  // Wherever the guesses would have led, only what holds the change would count.
  for (const way of holders().reached.values())
    if (!reached.has(way.id)) reached.set(way.id, possibly(way));
  return {
    reached,
    orphans: new Map([...holders().orphans, ...orphans]),
    unseen: [...unseen, ...holders().unseen],
  };
}

function callsOf(
  graph: Graph,
  seeds: readonly Seed[],
  isTest: (path: string) => boolean,
): { calls: Spread; isCutShort: boolean } {
  let guesses = 0;
  const goesOn = (way: Reached): boolean =>
    !(way.isLoose && way.isPossible) || ++guesses <= MOST_GUESSES;
  const calls = spreadOf(graph, seeds, { mode: 'calls', isTest, goesOn });
  return { calls, isCutShort: guesses > MOST_GUESSES };
}

function isFactory(id: string, graph: Graph): boolean {
  const { view, symbol = 0 } = graph.locate(id) ?? {};
  const names = symbol ? view?.symbols.decoratorNamesOf(symbol) : undefined;
  return names?.some((name) => FACTORY_ANNOTATION.test(name)) === true;
}

/** Sure, or so but for a last call by name. */
function isNearlySure({ isPossible, how, via }: Reached): boolean {
  return !isPossible || (how === 'namesake' && !via?.isPossible);
}

function pathOf({ path }: Reached): string {
  return path;
}

function possibly(way: Reached): Reached {
  return way.isPossible ? way : { ...way, isPossible: true };
}
