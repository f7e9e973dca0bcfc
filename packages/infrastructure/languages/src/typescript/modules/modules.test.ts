import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '@codegenie/formats/source';
import { openTypeScriptModules } from './index.ts';

/** Empty files by path, then files with content. Gives the answers for the imports of one file. */
async function repository(paths, contents = {}) {
  const snapshot = memorySnapshot(
    Object.fromEntries([
      ...paths.split(/\s+/).map((path) => [path, '']),
      ...Object.entries(contents).map(([path, content]) => [
        path,
        typeof content === 'string' ? content : JSON.stringify(content),
      ]),
    ]),
  );
  const source = openSource(snapshot);
  const resolve = await openTypeScriptModules(source);
  const check = (from, expected) => {
    const answers = Object.keys(expected).map((specifier) => {
      const found = resolve({ specifier, isRequire: false }, from);
      return [specifier, found.path ?? found.id ?? found.kind];
    });
    expect(Object.fromEntries(answers)).toEqual(expected);
  };
  return { check, warnings: source.warnings() };
}

const aliases = (paths, more = {}) => ({ compilerOptions: { paths }, ...more });

test('relative imports of code and of assets', async () => {
  const { check } = await repository(
    'a.js a.d.ts b.css c.json D.vue e.svelte.ts f.mjs g/index.vue lib/h.js src/i.ts',
    { 'package.json': {} },
  );
  check('App.vue', {
    './a': 'a.js',
    './b.css?inline': 'b.css',
    './c': 'c.json',
    './D.vue': 'D.vue',
    './e.svelte': 'e.svelte.ts',
    './f': 'f.mjs',
    './g': 'g/index.vue',
    './dist/i.js': 'src/i.ts',
    './lib/i.js': 'missing',
    '../a': 'missing',
    './node_modules/@x/y/z.js': 'npm:@x/y',
  });
});

test('what comes from elsewhere', async () => {
  const { check } = await repository('src/index.ts', {
    'package.json': {},
    'tsconfig.json': { compilerOptions: { baseUrl: '.' } },
  });
  check('a.ts', {
    fs: 'node:fs',
    'fs/promises': 'node:fs',
    'node:test/reporters': 'node:test',
    module: 'node:module',
    'buffer/': 'npm:buffer',
    constructor: 'npm:constructor',
    '@x/y/z': 'npm:@x/y',
    'npm:x@1/y': 'npm:x',
    'jsr:@x/y@1': 'jsr:@x/y',
    'bun:test': 'bun:test',
    'virtual:x': 'virtual:x',
    'astro:content': 'virtual:astro:content',
    '$app/state': 'virtual:$app',
    [`https://${'name:word'}@example.com/path?key=1`]: 'url:example.com',
    'name:word@example.com': 'virtual:name',
    'data:text/javascript,1': 'url:data',
    'file:///a.js': 'missing',
    '@/a': 'missing',
    '#a': 'missing',
    '': 'missing',
  });
});

test('an alias that finds no file is missing, unless it names a dependency', async () => {
  const { check } = await repository('src/lib/a.ts', {
    'package.json': { dependencies: { '@app/kit': '1' } },
    'tsconfig.json': aliases(
      { '@app/*': ['./src/*'], react: ['./node_modules/preact/compat'] },
      { extends: ['absent/tsconfig.json', './.svelte-kit/tsconfig.json'] },
    ),
  });
  check('src/b.svelte', {
    '@app/lib/a': 'src/lib/a.ts',
    '@app/gone': 'missing',
    '@app/kit': 'npm:@app/kit',
    react: 'npm:preact',
    '$lib/a': 'src/lib/a.ts',
    '$lib/gone': 'missing',
  });
});

test('a file takes the aliases of the project that includes it', async () => {
  const { check } = await repository('app.ts node.ts spec.ts', {
    'tsconfig.json': { files: [], references: [{ path: './a.json' }, { path: './b.json' }] },
    'a.json': aliases({ x: ['./app.ts'] }, { include: ['src'], exclude: ['**/*.spec.ts'] }),
    'b.json': aliases({ x: ['./node.ts'] }, { include: ['vite.config.*'] }),
    'tsconfig.spec.json': aliases({ x: ['./spec.ts'] }, { include: ['src/**/*.spec.ts'] }),
  });
  check('src/[id]/a.vue', { x: 'app.ts' });
  check('vite.config.ts', { x: 'node.ts' });
  check('src/a.spec.ts', { x: 'spec.ts' });
  check('other.ts', { x: 'npm:x' });
});

test('a bad tsconfig costs only itself', async () => {
  const { check, warnings } = await repository('a.ts', {
    'tsconfig.json': aliases({ x: ['./a'] }, { extends: ['./loop', './bad'] }),
    'loop.json': { extends: './tsconfig.json' },
    'bad.json': '{',
  });
  check('b.ts', { x: 'a.ts' });
  expect(warnings).toEqual([
    'bad.json:1: invalid JSON: close brace expected',
    'loop.json: "extends" leads back to this file',
  ]);
});

test.each([
  ['src/index.ts src/types/index.ts', { types: 'dist/types/index.d.ts', main: 'dist/index.js' }],
  ['src/index.ts', { exports: { import: './build/modern/index.mjs' } }],
  ['src/index.ts src/kit.ts', { main: 'dist/kit.cjs.js' }],
  ['src/index.ts', { exports: './dist/bundle.js' }],
  ['src/index.ts index.js', { main: 'index.js' }],
  ['src/index.js dist/index.js', { main: 'dist/index.js' }],
  ['lib/index.js index.js', { main: 'lib/index.js' }],
  ['index.js index.d.ts', { types: 'index.d.ts' }],
  ['code/a.ts', { exports: { default: './dist/b.js', '@kit/source': './code/a.ts' } }],
  ['web.js', { exports: { browser: './web.js' } }],
  ['code/main.ts', { main: 'made/main.js' }],
])('a workspace package leads to the first of %s by %j', async (files, fields) => {
  const paths = files.split(' ').map((path) => `p/${path}`);
  const { check } = await repository(paths.join(' '), {
    'package.json': { workspaces: ['p'] },
    'p/package.json': { name: 'kit', ...fields },
    'p/tsconfig.build.json': { compilerOptions: { outDir: 'made' }, include: ['code'] },
  });
  check('a.ts', { kit: paths[0] });
});

test('a name is a local package only where it would be linked', async () => {
  const { check } = await repository(
    'p/a/index.ts p/b/index.ts p/c/src/x.ts linked/index.js fixtures/react/index.js',
    {
      'pnpm-workspace.yaml': 'packages: [p/*]',
      'p/a/package.json': { name: 'a', version: '1.0.0' },
      'p/b/package.json': { name: 'b', version: '1.0.0' },
      'p/c/package.json': { name: 'c', exports: { './*': './dist/*.js', './hidden': null } },
      'p/app/package.json': {
        dependencies: { a: 'workspace:*', b: '^1.0.0', $other: 'link:../../linked' },
      },
      'linked/package.json': { name: 'linked' },
      'fixtures/react/package.json': { name: 'react' },
    },
  );
  check('p/app/main.ts', {
    a: 'p/a/index.ts',
    b: 'npm:b',
    'c/x': 'p/c/src/x.ts',
    'c/hidden': 'missing',
    $other: 'linked/index.js',
    react: 'npm:react',
  });
});
