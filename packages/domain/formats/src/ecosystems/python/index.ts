import type { Ecosystem } from '../ecosystem.ts';
import { CHECKER_FILES } from './checkers.ts';
import { INSTALLER_FILES } from './installers.ts';
import { LAYOUT_FILES } from './layout.ts';
import { mainModules } from './main-modules.ts';
import { poetryLock } from './poetry-lock.ts';
import { readPythonProject } from './project.ts';
import { normalizeName, pinnedBy } from './requirement.ts';
import { requirementsLock } from './requirements-lock.ts';
import { uvLock } from './uv-lock.ts';

export const python: Ecosystem = {
  purlType: 'pypi',
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
  projectFiles: [...LAYOUT_FILES, ...INSTALLER_FILES, ...CHECKER_FILES],
  readProject: readPythonProject,
  lockfiles: [uvLock, poetryLock, requirementsLock],
  entryPoints: mainModules,
  pinnedBy,
  normalizeName,
};
