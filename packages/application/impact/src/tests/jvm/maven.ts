import { groupBy, memoized, unique } from '@codegenie/contracts';
import { readPom, wrapperOf } from '@codegenie/formats/jvm';
import { childOf, folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { operandOf, type Suite, suiteKeeper, type Words } from '../suite.ts';
import { classOf, ownerOf } from './classes.ts';

interface Module {
  readonly folder: string;
  /** The folder of the outermost project that lists it, directly or not. */
  readonly root: string;
  readonly profiles: readonly string[];
  readonly hasFailsafe: boolean;
}

/** What each plugin runs when it is told nothing. */
const SUREFIRE = /(?:^|\.)Test[^.]*$|(?:Tests?|TestCase)$/;
const FAILSAFE = /(?:^|\.)IT[^.]*$|IT(?:Case)?$/;

/** The modules that `-am` adds have none of the named tests. */
const MAY_LACK = '-Dsurefire.failIfNoSpecifiedTests=false';

export function mavenSuites(source: Source): (path: string, folder: string) => Promise<Suite> {
  const pomIn = memoized((folder: string) => readPom(source, childOf(folder, 'pom.xml')));
  const namesFailsafe = memoized((folder: string) =>
    source.read(childOf(folder, 'pom.xml'), (text) => text.includes('maven-failsafe-plugin')),
  );
  const moduleIn = memoized(async (folder: string): Promise<Module> => {
    const module = { folder, root: folder, profiles: [] as string[], hasFailsafe: false };
    for (const above of foldersUpFrom(folder)) {
      module.hasFailsafe ||= (await namesFailsafe(above)) === true;
      const listed = above === folder ? [] : ((await pomIn(above))?.modules ?? []);
      const entry = listed.find(({ path }) => folderOf(path) === module.root);
      if (entry) module.root = above;
      if (entry?.profile) module.profiles.push(entry.profile);
    }
    return module;
  });
  const modules = new Map<string, Module>();
  const keep = suiteKeeper();

  return async (path, folder) => {
    const module = await moduleIn(folder);
    modules.set(path, module);
    const { name } = classOf(path);
    const isIntegration = module.hasFailsafe && FAILSAFE.test(name);
    const isDefault = isIntegration || SUREFIRE.test(name);
    return keep(JSON.stringify([module.root, module.profiles, isIntegration, isDefault]), () => ({
      ...suiteOf(wrapperOf(source, module.root, 'mvnw') ?? 'mvn', module, isIntegration, modules),
      ...(!isDefault && { whole: undefined }),
    }));
  };
}

function suiteOf(
  program: string,
  { root, profiles }: Module,
  isIntegration: boolean,
  modules: ReadonlyMap<string, Module>,
): Suite {
  const whole = [
    program,
    isIntegration ? 'verify' : 'test',
    ...(profiles.length > 0 ? [`-P${unique(profiles)}`] : []),
  ];
  const selecting = (paths: readonly string[], tests: readonly string[]): Words => {
    const folders = unique(paths.map((path) => modules.get(path)?.folder ?? root));
    const isAlone = folders.every((folder) => folder === root);
    const reactor = isAlone
      ? []
      : ['-pl', folders.map((one) => operandOf(root, one)).join(), '-am'];
    const choice = isIntegration
      ? [`-Dit.test=${tests}`, '-Dfailsafe.failIfNoSpecifiedTests=false', '-Dtest=none', MAY_LACK]
      : [`-Dtest=${tests}`, ...(isAlone ? [] : [MAY_LACK])];
    return [...whole, ...reactor, ...choice];
  };
  return {
    runner: 'maven',
    folder: root,
    whole,
    some: (paths) => selecting(paths, unique(paths.map((path) => classOf(path).name))),
    cases: (path, cases) =>
      selecting(
        [path],
        [...groupBy(cases, (each) => ownerOf(path, each))].map(
          ([owner, own]) => `${owner}#${own.map(({ name }) => name).join('+')}`,
        ),
      ),
  };
}
