import type { Ecosystem } from '../ecosystem.ts';
import { cargoLock } from './cargo-lock.ts';
import { readCargoProject } from './project.ts';
import { TARGET_FILES } from './targets.ts';

export const cargo: Ecosystem = {
  purlType: 'cargo',
  projectFiles: ['**/Cargo.toml', ...TARGET_FILES],
  readProject: readCargoProject,
  lockfiles: [cargoLock],
};
