import { memoized, uniqueBy } from '@codegenie/contracts';
import { type PackageJson, PLACEHOLDER, parsePackageJson } from '@codegenie/formats/javascript';
import { childOf, foldersUpFrom, isInside } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { holdsSecret } from '../arguments.ts';
import { operandOf, pathIn, type Suite, type Words } from '../suite.ts';
import { jest } from './jest.ts';
import { launchesOf } from './launches.ts';
import { type Manager, managerOf } from './managers.ts';
import { mocha } from './mocha.ts';
import { nodeTest } from './node-test.ts';
import type { Launch, Plan, Runner } from './runner.ts';
import { titlePattern } from './titles.ts';
import { vitest } from './vitest.ts';

const RUNNERS = [vitest, jest, mocha, nodeTest];

/** A way to run tests. Its functions take paths from the root. */
export interface Way {
  readonly runner: string;
  /** The script that it comes from. */
  readonly script: string | undefined;
  covers(path: string): boolean;
  canLoad(path: string): boolean;
  /** For the files that it covers, and for others. */
  readonly suite: Suite;
  readonly otherSuite: Suite;
}

/** The ways to run tests from one package's folder. */
export interface Ways {
  readonly scripted: readonly Way[];
  /** Of the runners that are configured there. */
  readonly configured: readonly Way[];
  /** Of those that it depends on, and Node's own. */
  readonly installed: readonly Way[];
  /** The scripts that start runners of which nothing more is known. */
  readonly foreign: readonly Suite[];
  readonly ownScript: Suite | undefined;
}

/** Gives the ways of each package at and above a folder, the nearest first, and of the root. */
export function waysFinder(source: Source): (folder: string) => Promise<Ways[]> {
  const manifestIn = memoized((folder: string) =>
    source.read(childOf(folder, 'package.json'), parsePackageJson),
  );
  const homesOf = (folder: string): string[] =>
    foldersUpFrom(folder).filter((one) => one === '.' || source.has(childOf(one, 'package.json')));
  const waysIn = memoized(async (folder: string) => {
    const manifests = await Promise.all(homesOf(folder).map(manifestIn));
    const manager = managerOf(
      source,
      folder,
      manifests.flatMap((manifest) => manifest ?? []),
    );
    return waysOf({ source, folder, manifest: manifests[0], manager });
  });
  return memoized((folder: string) => Promise.all(homesOf(folder).map(waysIn)));
}

interface Home {
  readonly source: Source;
  readonly folder: string;
  readonly manifest: PackageJson | undefined;
  readonly manager: Manager;
}

async function waysOf(home: Home): Promise<Ways> {
  const { source, folder, manifest } = home;
  const launches = uniqueBy(
    manifest ? launchesOf(manifest) : [],
    ({ script: _, entry: __, ...launch }) => JSON.stringify(launch),
  );
  const plainly = ({ name }: Runner): Launch => {
    const program = [name === nodeTest.name ? 'node' : name];
    return { runner: name, folder, variables: [], program, args: [] };
  };
  const isConfigured = ({ name, configs }: Runner): boolean =>
    manifest?.fields[name] !== undefined || configs.some((one) => source.has(childOf(folder, one)));
  const isInstalled = (runner: Runner): boolean =>
    runner === nodeTest || manifest?.dependencies.some(({ name }) => name === runner.name) === true;
  const planned = async (all: readonly Launch[]): Promise<Way[]> =>
    (await Promise.all(all.map((launch) => wayOf(launch, home)))).flat();
  const scripted = await planned(launches);
  const isKnown = ({ runner }: Launch): boolean => RUNNERS.some(({ name }) => name === runner);
  // A script whose runner would not start is no way to run tests.
  const fails = scripted.length === 0 && launches.some(isKnown);
  const body = fails ? undefined : manifest?.scripts.get('test');

  return {
    scripted,
    configured: await planned(RUNNERS.filter(isConfigured).map(plainly)),
    installed: await planned(RUNNERS.filter(isInstalled).map(plainly)),
    foreign: launches
      .filter((launch) => !isKnown(launch))
      .flatMap(({ runner, script }) =>
        script === undefined ? [] : { runner, ...scriptSuite(script, home) },
      ),
    ownScript:
      body && !PLACEHOLDER.test(body) && !/^echo [^&|;]*(?:&& exit \d)?$/.test(body)
        ? { runner: 'script', ...scriptSuite('test', home) }
        : undefined,
  };
}

function scriptSuite(script: string, { folder, manager }: Home): Omit<Suite, 'runner'> {
  return { folder, whole: [manager.name, 'run', script] };
}

async function wayOf(launch: Launch, home: Home): Promise<Way[]> {
  const { runner, folder, script } = launch;
  const manifest = folder === home.folder ? home.manifest : undefined;
  const plan = await RUNNERS.find(({ name }) => name === runner)?.plan(
    launch,
    home.source,
    manifest,
  );
  if (!plan) return [];
  const isSecret = holdsSecret([...launch.variables, ...launch.program, ...launch.args]);
  const suite: Suite = isSecret
    ? { runner, ...scriptSuite(launch.entry ?? 'test', home) }
    : suiteOf(launch, plan, home);
  return [
    {
      runner,
      script,
      covers: (path) => isInside(folder, path) && plan.covers(pathIn(folder, path)),
      canLoad: (path) => isInside(folder, path) && plan.canLoad(pathIn(folder, path)),
      suite,
      otherSuite: suite.some ? { ...suite, whole: undefined } : suite,
    },
  ];
}

function suiteOf(
  { runner, folder, variables, program }: Launch,
  { whole, some, named, runsAlone }: Plan,
  { source, manager }: Home,
): Suite {
  const start = (args: Words): Words => manager.start([...program, ...args], folder);
  return {
    runner,
    folder,
    variables,
    whole: whole && start(whole),
    some: some && ((paths) => start(some(paths.map((path) => operandOf(folder, path))))),
    runsAlone: (path) => runsAlone?.(operandOf(folder, path)) === true,
    async cases(path, cases) {
      const pattern = await source.read(path, (text) => titlePattern(cases, text));
      return pattern && named ? start(named(operandOf(folder, path), pattern)) : undefined;
    },
  };
}
