import { posix } from 'node:path';
import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '@codegenie/formats/source';
import ts from 'typescript';
import { openTypeScriptModules } from './index.ts';

const CODE = `app/src/a.ts app/src/b.tsx app/src/c.js app/src/d.mts app/src/e.cts app/src/f.d.ts
  app/src/g.ts app/src/g.js app/src/g/index.ts app/src/h/index.tsx app/src/i.service.ts
  app/src/j.d.css.ts app/src/k/entry.ts app/src/index.ts app/src/deep/a.ts app/generated/l.ts
  kit/main.mts kit/main.cts kit/edge.ts kit/parts/a.ts kit/parts/secret/a.ts kit/styles/a.ts
  old/entry.js old/more/index.ts`.split(/\s+/);

const MANIFESTS = {
  'package.json': { workspaces: ['app', 'kit', 'old', 'settings'] },
  'app/package.json': {
    name: 'app',
    exports: { './self': './src/a.js' },
    imports: { '#a': './src/a.js', '#deep/*': './src/deep/*.js', '#kit': 'kit', '#no': null },
  },
  'app/src/k/package.json': { main: 'entry.js' },
  'kit/package.json': {
    name: 'kit',
    exports: {
      '.': { edge: './edge.js', import: './main.mjs', require: './main.cjs' },
      './list': ['./absent.js', './edge.js'],
      './*': './parts/*.js',
      './*.style': './styles/*.js',
      './secret/*': null,
    },
  },
  'old/package.json': { name: 'old', main: './entry' },
  'settings/package.json': { name: 'settings' },
  'settings/tsconfig.json': { compilerOptions: { paths: { '@/*': ['${configDir}/src/*'] } } },
  'shared/base.json': {
    compilerOptions: { paths: { '@/*': ['../app/src/deep/*'] }, customConditions: ['edge'] },
  },
  'shared/url.json': { compilerOptions: { baseUrl: '../app/src' } },
};

const SPECIFIERS = `./a ./a.js ./a.ts ./b ./b.js ./b.jsx ./c ./c.js ./d.mjs ./e.cjs ./f ./f.js ./g
  ./g/ ./g.js ./h ./i.service ./j.css ./k . ./ ../src ./deep/.. ./l ./gone a deep/a @/a @/b @/deep/a
  @/l @/gone exact #a #deep/a #kit #no app/self app/src/a kit kit/list kit/a kit/a.style kit/secret/a
  old old/more old/entry.js react`.split(/\s+/);

const paths = { '@/*': ['./generated/*', './src/*'], '@/deep/*': ['./src/*'], exact: ['./src/h'] };

const TSCONFIGS = [
  {},
  { compilerOptions: { paths } },
  { compilerOptions: { baseUrl: 'src', paths: { '@/*': ['deep/*'] } } },
  { compilerOptions: { paths: { '*': ['./src/*'] }, rootDirs: ['src', 'generated'] } },
  { extends: '../shared/base' },
  { extends: '../shared/base.json', compilerOptions: { paths: null } },
  { extends: '../shared/url.json', compilerOptions: { paths: { exact: ['a'] } } },
  { extends: 'settings' },
  { extends: ['../shared/base.json', 'settings/tsconfig.json'] },
  { extends: 'not-installed', compilerOptions: { paths } },
];

/** The files as the compiler would find them, with each workspace package linked. */
function hostFor(files) {
  const realpath = (path) => posix.normalize(path.replace(/^\/node_modules\//, '/'));
  const readFile = (path) => files[realpath(path).slice(1)];
  const fileExists = (path) => readFile(path) !== undefined;
  return {
    realpath,
    readFile,
    fileExists,
    readDirectory: () => [],
    getCurrentDirectory: () => '/',
  };
}

test.each(TSCONFIGS)('agrees with the compiler under %j', async (tsconfig) => {
  const compilerOptions = { moduleResolution: 'bundler', ...tsconfig.compilerOptions };
  const json = { ...MANIFESTS, 'app/tsconfig.json': { ...tsconfig, compilerOptions } };
  const files = Object.fromEntries([
    ...CODE.map((path) => [path, '']),
    ...Object.entries(json).map(([path, content]) => [path, JSON.stringify(content)]),
  ]);
  const host = hostFor(files);
  const { options } = ts.getParsedCommandLineOfConfigFile('/app/tsconfig.json', {}, host);
  const resolve = await openTypeScriptModules(openSource(memorySnapshot(files)));
  const from = 'app/src/index.ts';

  for (const isRequire of [false, true]) {
    const mode = isRequire ? ts.ModuleKind.CommonJS : ts.ModuleKind.ESNext;
    const theirs = (specifier) =>
      ts
        .resolveModuleName(specifier, `/${from}`, options, host, undefined, undefined, mode)
        .resolvedModule?.resolvedFileName.slice(1);
    const ours = (specifier) => resolve({ specifier, isRequire }, from).path;
    const answers = (by) => Object.fromEntries(SPECIFIERS.map((one) => [one, by(one)]));
    expect(answers(ours)).toEqual(answers(theirs));
  }
});
