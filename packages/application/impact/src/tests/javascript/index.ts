import { folderOf } from '@codegenie/formats/paths';
import { type Graph, Import } from '@codegenie/graph';
import type { Repository, Suite, SuiteFinder } from '../suite.ts';
import { type Way, type Ways, waysFinder } from './packages.ts';

/** The modules that only one runner's tests import. */
const RUNNER_BY_IMPORT = new Map([
  ['vitest', 'vitest'],
  ['@jest/globals', 'jest'],
  ['mocha', 'mocha'],
  ['node:test', 'node:test'],
  ['@playwright/test', 'playwright'],
  ['bun:test', 'bun test'],
  ...['ava', 'tap', 'tape', 'uvu', 'tsd', 'tstyche'].map((name) => [name, name] as const),
]);

/** The runners that set up `it` and `describe` as globals, so that a test need not import them. */
const HAS_GLOBALS = /^(?:jest|vitest|mocha|karma|jasmine|bun test|deno test)$/;

/** The kinds of tests for which a project may have a script with its own configuration. */
const KIND = /(?<![a-z])(?:e2e|integration|unit|acceptance|functional)(?![a-z])/g;

export function scriptSuites({ source, graph }: Repository): SuiteFinder {
  const waysAround = waysFinder(source);
  return async (path) => {
    const packages = await waysAround(folderOf(path));
    const wanted = runnerOf(path, graph);
    const fits = ({ runner }: { runner: string }): boolean =>
      wanted === undefined ? HAS_GLOBALS.test(runner) : runner === wanted;
    const usable = (ways: readonly Way[]): Way[] =>
      ways.filter((way) => way.canLoad(path) && (fits(way) || (!wanted && way.covers(path))));

    const inPackage = ({ scripted, configured, foreign }: Ways): Suite | undefined => {
      const ways = usable(scripted);
      const way = covering(ways, path);
      return way?.suite ?? foreign.find(fits) ?? suiteOf(ways[0] ?? usable(configured)[0], path);
    };
    const installed = (all: readonly Ways[]): Suite | undefined =>
      suiteOf(
        all.flatMap((ways) => ways.installed).find((way) => fits(way) && way.canLoad(path)),
        path,
      );

    for (const [at, ways] of packages.entries()) {
      const suite = inPackage(ways);
      if (suite) return suite;
      // A script that starts only other runners would pass without running the file.
      const mayRunIt = !wanted || wanted === 'node:test' || ways.scripted.length === 0;
      if (ways.ownScript && mayRunIt)
        return installed(wanted ? packages.slice(at) : [ways]) ?? ways.ownScript;
    }
    return installed(packages);
  };
}

function runnerOf(path: string, graph: Graph): string | undefined {
  if (/\.cy\.\w+$/.test(path)) return 'cypress';
  const facts = graph.locate(path)?.view.symbols.facts;
  for (let row = 0; facts && row < facts.imports.count; row++) {
    const runner = RUNNER_BY_IMPORT.get(facts.name(facts.imports.get(row, Import.specifier)));
    if (runner) return runner;
  }
  return undefined;
}

/** The first that runs a file, unless another is named after the kind of test that it is. */
function covering(ways: readonly Way[], path: string): Way | undefined {
  const all = ways.filter((way) => way.covers(path));
  const kinds: readonly string[] = path.match(KIND) ?? [];
  const kindOf = ({ script }: Way): string | undefined => script?.match(KIND)?.[0];
  return (
    all.find((way) => kinds.includes(kindOf(way) ?? '')) ??
    all.find((way) => (kindOf(way) ?? 'unit') === 'unit') ??
    all[0]
  );
}

function suiteOf(way: Way | undefined, path: string): Suite | undefined {
  return way?.covers(path) ? way.suite : way?.otherSuite;
}
