import type { Ecosystem } from '../ecosystem.ts';
import { cargoLock } from './cargo-lock.ts';
import { readCargoProject } from './project.ts';
import { TARGET_FILES } from './targets.ts';

export const cargo: Ecosystem = {
  purlType: 'cargo',
  manifests: ['Cargo.toml'],
  projectFiles: ['**/Cargo.toml', ...TARGET_FILES],
  readProject: readCargoProject,
  pinnedBy: (range) => /^=\s*(\d+\.\d+\.\d+[\w.+-]*)$/.exec(range)?.[1],
  lockfiles: [cargoLock],
};
