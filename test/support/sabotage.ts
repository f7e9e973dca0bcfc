import { folderWith } from './repository.ts';

/** Variables with which Node dies in place of its nth rename, when a file is written but not yet in its place. */
export function dyingAtRename(renames) {
  const saboteur = folderWith({
    'kill.cjs': `const fs = require('node:fs');
      const { renameSync } = fs;
      let left = ${renames};
      fs.renameSync = (...args) => (left-- ? renameSync(...args) : process.kill(process.pid, 'SIGKILL'));
      require('node:module').syncBuiltinESMExports();`,
  }).path('kill.cjs');
  return { NODE_OPTIONS: `--require ${saboteur}` };
}
