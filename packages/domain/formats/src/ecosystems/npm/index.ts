import { unique } from '@codegenie/contracts';
import type { Ecosystem } from '../ecosystem.ts';
import { defaultFiles } from './entry-points.ts';
import { bunBinaryLock, bunLock } from './lockfiles/bun-lock.ts';
import { packageLock } from './lockfiles/package-lock.ts';
import { pnpmLock } from './lockfiles/pnpm-lock.ts';
import { yarnLock } from './lockfiles/yarn-lock.ts';
import { readProject } from './project.ts';
import { SETTINGS_FILES } from './settings.ts';
import { TOOL_FILES } from './tools.ts';

export const npm: Ecosystem = {
  purlType: 'npm',
  manifests: ['package.json'],
  projectFiles: unique(['package.json', ...TOOL_FILES, ...SETTINGS_FILES]).map(
    (name) => `**/${name}`,
  ),
  readProject,
  pinnedBy: (range) => /^[=v]?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(range)?.[1],
  entryPoints: defaultFiles,
  lockfiles: [packageLock, pnpmLock, yarnLock, bunLock, bunBinaryLock],
};
