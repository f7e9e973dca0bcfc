import type { Ecosystem } from '../ecosystem.ts';
import { goModLock } from './go-mod-lock.ts';
import { mainPackages } from './main-packages.ts';
import { readGoProject } from './project.ts';

export const go: Ecosystem = {
  purlType: 'golang',
  manifests: ['go.mod'],
  projectFiles: ['**/go.mod', '**/go.work'],
  readProject: readGoProject,
  lockfiles: [goModLock],
  entryPoints: mainPackages,
};
