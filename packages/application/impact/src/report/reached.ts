import { unique } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import type { Reached } from '@codegenie/graph/reach';
import type { Affected, AffectedFile } from '../affected.ts';
import type { Change } from '../change/model.ts';
import { modulesWithWrittenTests } from '../tests/written-by-macros.ts';
import type { Report } from './schema.ts';

/** The affected files and tests, each with its chain of reasons. */
export function reachedParts(
  { files, isTest }: Affected,
  { graph, files: changed }: Change,
): Pick<Report, 'impactedFiles' | 'impactedTests' | 'impactedRoutes'> {
  const isChanged = new Set(changed.map(({ path }) => path));
  const symbolsOf = ({ path, ways }: AffectedFile): string[] =>
    unique(ways.flatMap(({ id }) => (id === path ? [] : id)));
  const tests = files.flatMap((file) => (isTest(file.path) ? (testOf(file, graph) ?? []) : []));
  const others = files.filter(
    ({ path }) => !isChanged.has(path) && !(isTest(path) && isOnlyTests(path)),
  );
  return {
    impactedFiles: others.map((file) => ({ ...entryOf(file.ways[0]), symbols: symbolsOf(file) })),
    impactedTests: tests.sort(
      (a, b) => Number(a.possible) - Number(b.possible) || a.distance - b.distance,
    ),
    impactedRoutes: files
      .filter(({ path }) => !isTest(path))
      .flatMap(({ ways }) =>
        ways.filter(({ id, isPossible }) => !isPossible && graph.kindOf(id) === 'route'),
      )
      .map(({ id, path }) => ({ id, path, name: graph.end(id).name, line: graph.end(id).line })),
  };
}

/** A Rust file may have both product code and its tests. */
function isOnlyTests(path: string): boolean {
  return !path.endsWith('.rs') || isTestCode(path);
}

function testOf(
  { path, ways }: AffectedFile,
  graph: Graph,
): Report['impactedTests'][number] | undefined {
  const caseOf = ({ id }: Reached): string | undefined => {
    if (id === path) return undefined;
    const { view, symbol = 0 } = graph.locate(id) ?? {};
    const test = view?.symbols.testAround(symbol);
    return test ? view?.symbols.idOf(test) : undefined;
  };
  const first = ways.find(caseOf);
  const isWhole = ({ id }: Reached): boolean =>
    id === path || modulesWithWrittenTests(graph).has(id);
  if (!first && !isOnlyTests(path) && !ways.some(isWhole)) return undefined;
  // The way through a test says more than that through a helper or an import, unless it is less sure.
  const shown = first && first.isPossible === ways[0].isPossible ? first : ways[0];
  return { ...entryOf(shown), cases: unique(ways.flatMap((way) => caseOf(way) ?? [])) };
}

function entryOf(reached: Reached): Omit<Report['impactedFiles'][number], 'symbols'> {
  const reasons = [];
  for (let step: Reached | undefined = reached; step; step = step.via)
    reasons.push({
      id: step.id,
      how: step.how,
      line: step.line,
      cause: step.via ? undefined : step.seed.cause,
      needs: step.via ? undefined : step.seed.needs,
    });
  return { path: reached.path, distance: reached.distance, possible: reached.isPossible, reasons };
}
