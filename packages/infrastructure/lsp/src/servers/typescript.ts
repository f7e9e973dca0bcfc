import type { Profile } from '../profile.ts';

const INSTALLED = /.*\/node_modules\/((?:@[^/]+\/)?[^/.][^/]*)\/(.*)/;

export const typescriptLanguageServer: Profile = {
  name: 'typescript-language-server',
  language: 'typescript',
  argv: ['typescript-language-server', '--stdio'],
  install: 'npm install -g typescript-language-server@5 typescript@5',
  initialize: {
    // Given a root, it would run the tsserver in the repository's own node_modules.
    rootUri: null,
    initializationOptions: {
      // That would download packages.
      disableAutomaticTypingAcquisition: true,
      // While a project loads, the syntax server would answer from the one file alone.
      tsserver: { useSyntaxServer: 'never' },
    },
  },
  engineDeath: /\[tsserver\] Exited\./,
  hidesAlternatives: true,
  // Tuned on honojs/hono, whose nine projects it otherwise loads again and again.
  filesKeptOpen: 32,
  lineBreak: /\r\n|[\r\n\u2028\u2029]/g,
  languageIdOf(path) {
    const [, letter, x] = /\.[cm]?([jt])s(x?)$/.exec(path) ?? [];
    return letter && `${letter === 't' ? 'typescript' : 'javascript'}${x ? 'react' : ''}`;
  },
  packageAt(path) {
    const [, name, file = ''] = INSTALLED.exec(path) ?? [];
    if (name === 'typescript' && file.startsWith('lib/lib.')) return 'builtin';
    if (name === '@types/node') return nodeModuleAt(file);
    return name && `npm:${name.replace(/^@types\/(.+)__/, '@$1/').replace(/^@types\//, '')}`;
  },
};

/** `@types/node` has a file or a folder for each module, and some of them twice for old compilers. */
function nodeModuleAt(file: string): string {
  const name = /^(?:ts[\d.]+\/)?([\w-]+)/.exec(file)?.[1] ?? '';
  return /^(?:globals|web-globals|compatibility)$/.test(name) ? 'builtin' : `node:${name}`;
}
