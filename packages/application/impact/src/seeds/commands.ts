import { unique } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import { codeNaming, type Seed, type Spread } from '@codegenie/graph/reach';
import { openSurface } from '@codegenie/indexer/surface';
import type { Change } from '../change/model.ts';
import { testFileFinder } from '../tests/runnable.ts';
import type { Starts } from './model.ts';

/** For each program that is reached: the tests that start it by name, in whichever package they lie. */
export async function startsOfCommands(
  { reached }: Spread,
  { graph, after }: Change,
): Promise<Starts> {
  const ways = [...reached.values()].filter(({ id, path }) => id === path || id.endsWith('::main'));
  const surface = await openSurface(
    { graph, tree: after.tree },
    ways.map(({ path }) => path),
  );
  const seeds = ways.flatMap(({ id, path }) =>
    unique(surface.commandsAt(id, path)).flatMap((name) => testsStarting(name, path, graph)),
  );
  return { seeds, widenings: [] };
}

/** The tests, and what serves them, that name the command of the program at `path`. */
export function testsStarting(command: string, path: string, graph: Graph): Seed[] {
  const cause = `names the command ${command}, which runs ${path}`;
  return codeNaming(graph, command)
    .filter((namer) => isTestCode(namer.path) || testFileFinder(graph)(namer.path))
    .map(({ from }) => ({ id: from, cause, isPossible: true }));
}
