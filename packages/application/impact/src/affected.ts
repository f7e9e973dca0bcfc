import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import { folderOf, isInside, nameOf } from '@codegenie/formats/paths';
import { type Reached, reachOf, type Seed } from '@codegenie/graph/reach';
import type { Change } from './change/model.ts';
import { seedsOfWidening, wideningsOf } from './seeds/blind-spots.ts';
import { seedsAfter, seedsBefore } from './seeds/code.ts';
import { startsOfCommands } from './seeds/commands.ts';
import { startsOfEntryPoints } from './seeds/entry-points.ts';
import { idleImportsOf } from './seeds/idle-imports.ts';
import { joined, type Widening } from './seeds/model.ts';
import { reachBySettings } from './seeds/named-in-settings.ts';
import { startsOfOtherFiles } from './seeds/other-files.ts';
import { startsOfRunnerSettings } from './seeds/runner-settings.ts';
import { testFileFinder, testsIn } from './tests/runnable.ts';

/** A file that a change reaches, with each way into it: the surest and nearest first. */
export interface AffectedFile {
  readonly path: string;
  readonly ways: readonly [Reached, ...Reached[]];
}

export interface Affected {
  /** Of the files that are there after the change, the surest and nearest first. */
  readonly files: readonly AffectedFile[];
  readonly widenings: readonly Widening[];
  /** The files that need something which is not there after the change. */
  readonly brokenImports: readonly string[];
  readonly isTest: (path: string) => boolean;
}

/** All that a change can affect. */
export async function affectedBy(change: Change): Promise<Affected> {
  const { graph, before, after } = change;
  const isTest = testFileFinder(graph);
  const others = await startsOfOtherFiles(change);
  const widened = (all: readonly Widening[]): Seed[] =>
    uniqueBy(all, ({ folder, isOfTests, except }) => `${isOfTests} ${folder} ${except}`).flatMap(
      (each) => seedsOfWidening(each, graph),
    );

  const { seeds, brokenImports } = seedsAfter(change);
  const own = [
    ...(await idleImportsOf(change)),
    ...seeds,
    ...others.seeds,
    ...testsBeside(change, isTest),
  ];
  const former = reachOf(before.graph, seedsBefore(change), testFileFinder(before.graph));
  const direct = reachOf(graph, own, isTest);
  const registered = joined([
    await startsOfCommands(direct, change),
    await startsOfEntryPoints(direct, graph, after.tree),
    await startsOfEntryPoints(former, before.graph, before.tree),
    await startsOfRunnerSettings(direct, graph, after.tree),
    await startsOfRunnerSettings(former, before.graph, before.tree),
  ]);
  const bySettings = await reachBySettings([direct, former], graph, after.tree);
  const handled = new Set(joined([others, registered]).explained);
  const blind = [
    ...wideningsOf(direct, graph, handled),
    ...bySettings.widenings,
    ...wideningsOf(former, before.graph, handled).filter(({ path }) => !before.graph.isCode(path)),
  ];
  const widenings = await withDependents(
    [...others.widenings, ...registered.widenings, ...(await narrowed(blind, change))],
    change,
  );
  const wide = reachOf(graph, [...registered.seeds, ...widened(widenings)], isTest);

  const ways = [direct, former, ...bySettings.spreads, wide]
    .flatMap((reach) => [...reach.reached.values()])
    .filter(({ path }) => graph.pathOf(path) === path);
  const files = [...groupBy(ways.sort(byNearness), ({ path }) => path)].map(([path, own]) => ({
    path,
    ways: own,
  }));
  return { files, widenings, brokenImports, isTest };
}

/** Manifests are read only if a program's package holds others. */
async function narrowed(
  widenings: readonly Widening[],
  { graph, after }: Change,
): Promise<readonly Widening[]> {
  const programs = unique(widenings.flatMap(({ folder, isProgram }) => (isProgram ? folder : [])));
  const holdsOthers = programs.some((folder) =>
    graph.packageFolders().some((other) => other !== folder && isInside(folder, other)),
  );
  if (!holdsOthers) return widenings;
  return (await import('./seeds/dependents.ts')).withoutLibraries(widenings, after.tree);
}

/** One for each folder and file. */
async function withDependents(
  widenings: readonly Widening[],
  { after }: Change,
): Promise<Widening[]> {
  const ofPackages = uniqueBy(
    widenings.filter(
      ({ folder, isOfTests, isStarted }) => folder !== '.' && (isStarted || !isOfTests),
    ),
    ({ folder, isStarted }) => `${isStarted} ${folder}`,
  );
  const more =
    ofPackages.length > 0
      ? await (await import('./seeds/dependents.ts')).dependentsOf(ofPackages, after.tree)
      : [];
  return uniqueBy(
    [...widenings, ...uniqueBy(more, ({ folder }) => folder)],
    ({ folder, path }) => `${folder}\0${path}`,
  );
}

function byNearness(a: Reached, b: Reached): number {
  return Number(a.isPossible) - Number(b.isPossible) || a.distance - b.distance;
}

/** The tests that are named after a changed file, and lie beside it. In Go, those of its package. */
function testsBeside({ files, graph }: Change, isTest: (path: string) => boolean): Seed[] {
  const stemOf = (path: string): string =>
    nameOf(path).replace(/^test_|(?:[._-](?:test|spec)|Tests?)?\.\w+$/g, '');
  const changed = files.filter(
    ({ path, isCosmetic }) => !isCosmetic && graph.isCode(path) && !isTest(path),
  );
  const keyOf = (path: string): string =>
    `${folderOf(path).replace(/\/__tests__$/, '')}/${path.endsWith('.go') ? '.go' : stemOf(path)}`;
  const byKey = new Map(changed.map(({ path }) => [keyOf(path), path]));
  return testsIn(graph).flatMap((id) => {
    const path = /test|spec/i.test(id) ? byKey.get(keyOf(id)) : undefined;
    return path !== undefined ? { id, cause: `it stands beside ${path}`, isPossible: true } : [];
  });
}
