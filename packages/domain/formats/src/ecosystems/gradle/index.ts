import type { Ecosystem } from '../ecosystem.ts';

export const gradle: Ecosystem = {
  purlType: 'maven',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
