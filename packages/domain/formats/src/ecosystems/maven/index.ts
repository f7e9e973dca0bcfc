import type { Ecosystem } from '../ecosystem.ts';

export const maven: Ecosystem = {
  purlType: 'maven',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
