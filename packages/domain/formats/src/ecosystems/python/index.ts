import type { Ecosystem } from '../ecosystem.ts';

export const python: Ecosystem = {
  purlType: 'pypi',
  projectFiles: [],
  readProject: async () => ({ workspaces: [], packages: [] }),
  lockfiles: [],
};
