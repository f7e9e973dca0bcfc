import { join } from 'node:path';
import type { Profile } from '../profile.ts';

const INSTALLED =
  /.*\/(?:(?:site|dist)-packages|typeshed-fallback\/(?:stdlib|stubs\/[^/]+))\/(\w+)/;
const STANDARD = /\/(?:lib(?:64)?\/python3[\d.]*t?|Lib)\/(\w+)/;

export const pyright: Profile = {
  name: 'pyright',
  language: 'python',
  argv: ['pyright-langserver', '--stdio'],
  install: 'npm install -g pyright',
  // It sees the packages of the environment that the user has activated.
  settings: ({ VIRTUAL_ENV }) => ({
    python: { pythonPath: VIRTUAL_ENV && join(VIRTUAL_ENV, 'bin', 'python') },
  }),
  lineBreak: /\r\n|[\r\n]/g,
  languageIdOf: (path) => (/\.py[iw]?$/.test(path) ? 'python' : undefined),
  packageAt(path) {
    const name = (INSTALLED.exec(path) ?? STANDARD.exec(path))?.[1];
    return name === 'builtins' ? 'builtin' : name && `python:${name}`;
  },
};
