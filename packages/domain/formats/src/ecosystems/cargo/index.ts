import type { Ecosystem } from '../ecosystem.ts';

export const cargo: Ecosystem = {
  purlType: 'cargo',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
