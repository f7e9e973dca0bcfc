import type { Ecosystem } from '../ecosystem.ts';
import { isPinned } from '../jvm/coordinates.ts';
import { mainFunctions } from '../jvm/main-functions.ts';
import { catalogLock } from './catalog-lock.ts';
import { gradleLockfile } from './lockfile.ts';
import { readGradleProject } from './project.ts';

export const gradle: Ecosystem = {
  purlType: 'maven',
  manifests: ['build.gradle', 'build.gradle.kts'],
  projectFiles: [
    '**/*.gradle',
    '**/*.gradle.kts',
    '**/*.versions.toml',
    '**/gradle.properties',
    '**/gradle-wrapper.properties',
    '**/gradlew',
  ],
  readProject: readGradleProject,
  pinnedBy: (range) => (isPinned(range) ? range : undefined),
  lockfiles: [gradleLockfile, catalogLock],
  entryPoints: mainFunctions,
};
