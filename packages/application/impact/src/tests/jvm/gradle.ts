import { groupBy, memoized, unique } from '@codegenie/contracts';
import {
  buildFolderOf,
  parseScript,
  SCRIPT_NAMES,
  SETTINGS_NAMES,
  toSettings,
  wrapperOf,
} from '@codegenie/formats/jvm';
import { childOf, isInside, relativePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { type Suite, suiteKeeper, type Words } from '../suite.ts';
import { classOf, ownerOf } from './classes.ts';

/** These need a device, or have no task of their own. */
const NO_TASK = /^(?:main|androidTest.*|testFixtures|commonTest)$/;
const ANDROID = /^[ \t]*android\s*\{|\bcom\.android\.|\bplugins\.[\w.]*android/m;

export function gradleSuites(
  source: Source,
): (path: string, nearest: string) => Promise<Suite | undefined> {
  const idsIn = memoized(async (root: string) => {
    const paths = SETTINGS_NAMES.map((name) => childOf(root, name));
    const [settings] = await source.readAll(paths, (text, path) =>
      toSettings(parseScript(text, path), path),
    );
    return new Map(settings?.projects.map(({ folder, id }) => [folder, id]));
  });
  const isAndroid = memoized(async (folder: string) => {
    const paths = SCRIPT_NAMES.map((name) => childOf(folder, name));
    return (await source.readAll(paths, (text) => ANDROID.test(text))).includes(true);
  });
  const rootOf = memoized((folder: string) => buildFolderOf(source, folder) ?? folder);
  const programIn = memoized((root: string) => wrapperOf(source, root, 'gradlew') ?? 'gradle');
  const tasks = new Map<string, string>();
  const keep = suiteKeeper();

  return async (path, nearest) => {
    const { sourceSet = 'test', home = nearest } = classOf(path);
    if (NO_TASK.test(sourceSet)) return undefined;
    const root = rootOf(nearest);
    // A project needs no script of its own.
    const folder = isInside(nearest, home) ? home : nearest;
    const id = folder === root ? ':' : (await idsIn(root)).get(folder);
    // Android's task stands for those of all its variants, and takes no filter.
    const android = await isAndroid(folder);
    const name = android ? 'test' : sourceSet.replace(/-(.)/g, (_, first) => first.toUpperCase());
    const task = id === undefined ? name : `${id.replace(/:$/, '')}:${name}`;
    tasks.set(path, task);
    // Gradle knows a project by its folder, however the settings come to include it.
    const start = [
      programIn(root),
      ...(id === undefined ? ['-p', `./${relativePath(root, folder)}`] : []),
    ];
    return keep(JSON.stringify([root, start, android ? task : name]), () =>
      android
        ? { runner: 'gradle', folder: root, whole: [...start, task] }
        : suiteOf(root, start, name, tasks),
    );
  };
}

function suiteOf(
  folder: string,
  start: Words,
  name: string,
  tasks: ReadonlyMap<string, string>,
): Suite {
  const filtered = (task: string | undefined, tests: readonly string[]): Words => [
    task ?? name,
    ...unique(tests).flatMap((test) => ['--tests', test]),
  ];
  return {
    runner: 'gradle',
    folder,
    whole: [...start, name],
    some: (paths) => [
      ...start,
      ...[...groupBy(paths, (path) => tasks.get(path))].flatMap(([task, own]) =>
        filtered(
          task,
          own.map((path) => classOf(path).name),
        ),
      ),
    ],
    cases: (path, cases) => [
      ...start,
      ...filtered(
        tasks.get(path),
        cases.map((each) => `${ownerOf(path, each)}.${each.name}`),
      ),
    ],
  };
}
