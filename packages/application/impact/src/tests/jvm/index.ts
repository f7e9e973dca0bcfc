import { memoized } from '@codegenie/contracts';
import { SCRIPT_NAMES, SETTINGS_NAMES, wrapperOf } from '@codegenie/formats/jvm';
import { childOf, folderOf } from '@codegenie/formats/paths';
import type { Repository, SuiteFinder } from '../suite.ts';
import { gradleSuites } from './gradle.ts';
import { mavenSuites } from './maven.ts';

const GRADLE_FILES = [...SCRIPT_NAMES, ...SETTINGS_NAMES];
const BUILD_FILES = ['pom.xml', ...GRADLE_FILES];

/** The nearest build file decides. Of two in one folder Maven's does, unless only Gradle has a wrapper. */
export function jvmSuites({ source }: Repository): SuiteFinder {
  const [maven, gradle] = [mavenSuites(source), gradleSuites(source)];
  const finderIn = (folder: string): SuiteFinder => {
    const has = (name: string): boolean => source.has(childOf(folder, name));
    const favoursGradle =
      GRADLE_FILES.some(has) &&
      wrapperOf(source, folder, 'gradlew') &&
      !wrapperOf(source, folder, 'mvnw');
    return has('pom.xml') && !favoursGradle
      ? (path) => maven(path, folder)
      : (path) => gradle(path, folder);
  };
  const finderOf = memoized((folder: string): SuiteFinder | undefined => {
    if (BUILD_FILES.some((name) => source.has(childOf(folder, name)))) return finderIn(folder);
    return folder === '.' ? undefined : finderOf(folderOf(folder));
  });
  return async (path) => finderOf(folderOf(path))?.(path);
}
