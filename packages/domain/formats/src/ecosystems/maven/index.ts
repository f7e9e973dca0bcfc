import type { Ecosystem } from '../ecosystem.ts';
import { mainFunctions } from '../jvm/main-functions.ts';
import { pomLock } from './pom-lock.ts';
import { readMavenProject } from './project.ts';

export const maven: Ecosystem = {
  purlType: 'maven',
  manifests: ['pom.xml'],
  projectFiles: ['**/*pom*.xml', '**/mvnw', '**/maven-wrapper.properties'],
  readProject: readMavenProject,
  lockfiles: [pomLock],
  entryPoints: mainFunctions,
};
