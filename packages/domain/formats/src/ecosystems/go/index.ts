import type { Ecosystem } from '../ecosystem.ts';

export const go: Ecosystem = {
  purlType: 'golang',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
