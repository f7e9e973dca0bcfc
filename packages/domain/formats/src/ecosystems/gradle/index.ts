import type { Ecosystem } from '../ecosystem.ts';
import { mainFunctions } from '../jvm/main-functions.ts';
import { catalogLock } from './catalog-lock.ts';
import { gradleLockfile } from './lockfile.ts';
import { readGradleProject } from './project.ts';

export const gradle: Ecosystem = {
  purlType: 'maven',
  projectFiles: [
    '**/*.gradle',
    '**/*.gradle.kts',
    '**/*.versions.toml',
    '**/gradle.properties',
    '**/gradle-wrapper.properties',
    '**/gradlew',
  ],
  readProject: readGradleProject,
  lockfiles: [gradleLockfile, catalogLock],
  entryPoints: mainFunctions,
};
