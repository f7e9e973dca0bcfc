import { chmodSync, truncateSync } from 'node:fs';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { listing, open } from './open.ts';

async function gather(folder, options = {}) {
  const context = await (await open(folder, { probes: [listing], ...options })).gather();
  return { ...context.repo, files: context.probes.listing.facts, probes: context.probes };
}

const AWKWARD = ['build/a.ts', 'coverage/b.ts', 'deploy/c.ts', 'with space/d.ts', '源码/文件.ts'];

test.each([
  ['git', repositoryWith],
  ['walk', folderWith],
])('ignore rules decide what is read, not folder names (%s)', async (listedBy, make) => {
  const { probes, ...repo } = await gather(
    make({
      ...Object.fromEntries(AWKWARD.map((path) => [path, 'export {};\n'])),
      '.gitignore': '/out/\r\n*.log\r\n',
      'out/e.ts': '',
      'a.log': '',
      'logs/.gitignore': '!kept.log\n',
      'logs/kept.log': '',
    }),
  );
  const files = [...AWKWARD, '.gitignore', 'logs/.gitignore', 'logs/kept.log'].sort();
  expect(repo).toMatchObject({ listedBy, files });
  expect(probes.language_detection.facts.languages).toMatchObject([
    { name: 'TypeScript', files: 5 },
  ]);
});

test('untracked files count, and deleted ones do not', async () => {
  const folder = repositoryWith({ 'old.js': '' });
  folder.remove('old.js');
  folder.write({ 'new.js': '' });
  expect(await gather(folder)).toMatchObject({
    files: ['new.js'],
    commit: folder.git('rev-parse', 'HEAD'),
  });
});

test('a repository with no commit yet', async () => {
  const folder = folderWith({ 'a.js': '' });
  folder.git('init');
  expect(await gather(folder)).toMatchObject({ files: ['a.js'], commit: null, listedBy: 'git' });
});

test('a machine with no git', async () => {
  const env = { ...cleanEnv(), PATH: '' };
  const folder = repositoryWith({ 'a.js': '' });
  expect(await gather(folder, { env })).toMatchObject({ files: ['a.js'], listedBy: 'walk' });
  expect((await (await open(folder, { env })).doctor()).ok).toBe(false);
});

test('a linked worktree, a submodule and a nested repository each answer for themselves', async () => {
  const main = repositoryWith({ 'main.js': '' });
  main.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    repositoryWith({ 'sub.js': '' }).root,
    'sub',
  );
  main.git('worktree', 'add', 'linked');
  main.git('init', 'nested');
  main.write({ 'nested/nested.js': '', 'linked/linked.js': '' });

  expect(await gather(main)).toMatchObject({
    files: ['.gitmodules', 'main.js'],
    skipped: ['linked', 'nested', 'sub'].map((path) => ({
      path,
      reason: 'a repository of its own',
    })),
  });
  const filesOf = async (path) => (await gather({ root: main.path(path) })).files;
  expect(await filesOf('linked')).toEqual(['linked.js', 'main.js']);
  expect(await filesOf('sub')).toEqual(['sub.js']);
  expect(await filesOf('nested')).toEqual(['nested.js']);
});

test('a folder that the repository around it ignores is still read when it is named', async () => {
  const outer = repositoryWith({ '.gitignore': 'downloads/\n', 'downloads/app/a.js': '' });
  expect((await gather({ root: outer.path('downloads/app') })).files).toEqual(['a.js']);
});

test('no link leads a read outside, or to an ignored file', async () => {
  const outside = folderWith({ 'package.json': { name: 'outside' } });
  const folder = repositoryWith({
    '.gitignore': '.env',
    '.env': '',
    'a.md': '',
    'lib/package.json': '{}',
  });
  folder.remove('lib');
  folder.link('lib', outside.root);
  folder.link('package.json', outside.path('package.json'));
  folder.link('README.md', '.env');
  folder.link('loop', 'loop');
  folder.link('b.md', 'a.md');
  const { files, skipped } = await gather(folder);
  expect(files).toEqual(['.gitignore', 'a.md', 'b.md']);
  expect(skipped.map(({ path }) => path)).toEqual(['README.md', 'lib', 'loop', 'package.json']);
});

test('reading a repository runs none of its programs', async () => {
  const trap = '#!/bin/sh\ntouch ran\n';
  const folder = repositoryWith({ git: trap, monitor: trap });
  for (const name of ['git', 'monitor']) chmodSync(folder.path(name), 0o755);
  folder.git('config', 'core.fsmonitor', folder.path('monitor'));
  const env = { ...cleanEnv(), PATH: `.:${process.env.PATH}` };
  expect((await gather(folder, { env })).listedBy).toBe('git');
  expect(folder.has('ran')).toBe(false);
});

test('a huge or broken file costs only its own facts', async () => {
  const folder = repositoryWith({
    'package.json': { name: 'app', dependencies: { express: '^5.0.0' } },
    'package-lock.json': '',
    'api/Cargo.toml': '[package\n',
  });
  truncateSync(folder.path('package-lock.json'), 17 * 1024 * 1024);
  const { dependencies, workspaces, frameworks } = (await gather(folder)).probes;
  expect(dependencies).toMatchObject({
    confidence: 'medium',
    warnings: ['package-lock.json: larger than the limit of 16 MB'],
  });
  expect(workspaces.warnings).toEqual([expect.stringMatching(/^api\/Cargo.toml:1: invalid TOML/)]);
  expect(frameworks.facts.frameworks).toMatchObject([{ name: 'Express' }]);
});

test.each([
  ['UTF-8 with a BOM', Buffer.from('\uFEFFflask==3.0.0\r\n')],
  ['UTF-16, as PowerShell writes', Buffer.from('\uFEFFflask==3.0.0\r\n', 'utf16le')],
])('a file in %s is ordinary', async (_, bytes) => {
  const repo = await open(folderWith({ 'requirements.txt': bytes }));
  expect((await repo.deps()).packages).toMatchObject([{ name: 'flask', version: '3.0.0' }]);
});

test('the configuration can leave folders out', async () => {
  const folder = folderWith({ 'a.js': '', 'old/b.js': '', 'x/c.snap': '' });
  const config = { exclude: ['old/', '**/*.snap'] };
  expect((await gather(folder, { config })).files).toEqual(['a.js']);
});

test('a root that is not a folder is an error', async () => {
  const folder = folderWith({ file: '' });
  await expect(open({ root: folder.path('nowhere') })).rejects.toThrow('does not exist');
  await expect(open({ root: folder.path('file') })).rejects.toThrow('is not a folder');
});
