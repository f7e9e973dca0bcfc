import type { Ecosystem } from '../ecosystem.ts';

export const npm: Ecosystem = {
  purlType: 'npm',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
