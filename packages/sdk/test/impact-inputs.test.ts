import { createHash } from 'node:crypto';
import { folderWith } from '../../../test/support/repository.ts';
import { edited, inShort } from './impact.ts';
import { open } from './open.ts';

const FILES = {
  'src/a.js': 'export function a() {\n  return 1;\n}\n',
  'src/b.js': "import { a } from './a';\nexport function b() {\n  return a();\n}\n",
  'src/c.js': 'export function c() {\n  return 1;\n}\n',
  'test/b.test.js': "import { b } from '../src/b';\nit('b', () => b());\n",
  'test/c.test.js': "import { c } from '../src/c';\nit('c', () => c());\n",
};

const EDIT_A = { 'src/a.js': ['1', '2'] };
const OF_A = { changedFiles: ['src/a.js'], symbols: ['a modified'], tests: ['test/b.test.js'] };

function commit(folder, files, message = 'Change') {
  folder.write(files);
  folder.git('add', '--all');
  folder.git('commit', '--message', message);
}

describe('what is not committed', () => {
  test('staged, unstaged and untracked', async () => {
    const { folder, impact } = await edited(FILES, EDIT_A);
    folder.git('add', 'src/a.js');
    folder.write({ 'src/c.js': 'export function c() {}', 'notes é.md': '' });
    expect((await impact()).changedFiles).toEqual(['notes é.md', 'src/a.js', 'src/c.js']);
  });

  test('before the first commit, everything is new', async () => {
    const folder = folderWith(FILES);
    folder.git('init');
    expect((await (await open(folder)).impact()).changedFiles).toEqual(Object.keys(FILES));
  });

  test('a checkout that git converts or thins out is no change, and no filter runs', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update('\0big').digest('hex')}\nsize 4\n`;
    const { folder, impact } = await edited({
      ...FILES,
      'big.bin': pointer,
      '.gitattributes': '* filter=spy',
    });
    folder.git('update-index', '--skip-worktree', 'src/c.js');
    folder.git('config', 'filter.spy.clean', 'touch ran; cat');
    folder.remove('src/c.js');
    folder.write({ 'big.bin': '\0big', 'src/a.js': FILES['src/a.js'].replaceAll('\n', '\r\n') });
    expect(await impact()).toMatchObject({ changedFiles: [], impactedTests: [] });
    expect(folder.has('ran')).toBe(false);
  });

  test('with the root in a folder of the repository', async () => {
    const { folder } = await edited(FILES, { ...EDIT_A, 'other.js': '' });
    const { impact } = await open({ root: folder.path('src') });
    expect(inShort(await impact())).toMatchObject({ changedFiles: ['a.js'], files: ['b.js'] });
  });
});

describe('history', () => {
  async function branched() {
    const repo = await edited(FILES);
    const { folder } = repo;
    folder.git('branch', '--move', 'main');
    folder.git('switch', '--create', 'work');
    commit(folder, { 'src/a.js': FILES['src/a.js'].replace('1', '2') }, 'Double it');
    folder.git('switch', 'main');
    commit(folder, { 'src/c.js': 'export function c() {}' });
    folder.git('switch', 'work');
    return repo;
  }

  test('a base counts from the merge base, up to the working tree', async () => {
    const { folder, impact } = await branched();
    expect(inShort(await impact({ base: 'main' }))).toMatchObject({
      ...OF_A,
      commits: [{ subject: 'Double it' }],
    });
    folder.write({ 'new.md': '' });
    expect((await impact({ base: 'main' })).changedFiles).toEqual(['new.md', 'src/a.js']);
  });

  test('a past commit is judged by its own files', async () => {
    const { folder, impact } = await branched();
    folder.remove('test');
    folder.remove('src/b.js');
    expect(inShort(await impact({ commit: 'work' }))).toMatchObject(OF_A);
    expect(inShort(await impact({ commit: 'main...work' }))).toMatchObject(OF_A);
    expect((await impact({ commit: 'main..' })).changedFiles).toEqual(['src/a.js', 'src/c.js']);
    expect((await impact({ commit: 'main~1' })).changedFiles).toEqual(Object.keys(FILES));
  });

  test('a shallow clone says what it lacks', async () => {
    const { folder } = await branched();
    const clone = folderWith();
    clone.git('clone', '--depth', '1', '--no-single-branch', `file://${folder.root}`, '.');
    const { impact } = await open(clone);
    await expect(impact({ base: 'origin/main' })).rejects.toThrow(/no merge base.*shallow/);
    await expect(impact({ commit: 'HEAD' })).rejects.toThrow(/parent.*shallow/);
    await expect(impact({ base: 'main' })).rejects.toThrow('Did you mean "origin/main"?');
  });

  test('what usually changes too', async () => {
    const { folder, impact } = await edited(FILES);
    for (const n of [2, 3, 4, 5])
      commit(folder, { 'src/a.js': `export const a = ${n};`, 'schema.sql': `-- ${n}` });
    folder.write({ 'src/a.js': '' });
    const expected = [{ path: 'schema.sql', with: 'src/a.js', together: 4, of: 5 }];
    expect([(await impact()).usuallyChanged, (await impact()).usuallyChanged]).toEqual([
      expected,
      expected,
    ]);
  });
});

describe('a diff', () => {
  test.each([[[]], [['--no-prefix']], [['--unified=0']]])(
    'applied or not, with %j',
    async (flags) => {
      const { folder, impact } = await edited(FILES, EDIT_A);
      const diff = folderWith({ 'a.diff': `${folder.git('diff', ...flags)}\n` }).path('a.diff');
      expect(inShort(await impact({ diff }))).toMatchObject({
        ...OF_A,
        input: { isApplied: true },
      });
      folder.git('checkout', '.');
      expect(inShort(await impact({ diff }))).toMatchObject({
        ...OF_A,
        input: { isApplied: false },
      });
      folder.write({ 'src/a.js': 'other' });
      await expect(impact({ diff })).rejects.toThrow(/does not match the working tree.*src\/a.js/);
    },
  );

  async function impactOfGit(folder, ...args) {
    const { impact } = await open(folder, { stdin: () => [`${folder.git(...args)}\n`] });
    return inShort(await impact({ diff: '-' }));
  }

  test('made in a folder, if it fits in only one', async () => {
    const { folder } = await edited({ ...FILES, 'lib/a.js': 'other' }, EDIT_A);
    expect(await impactOfGit(folder, 'diff', '--relative=src')).toMatchObject(OF_A);
    folder.write({ 'lib/a.js': FILES['src/a.js'] });
    await expect(impactOfGit(folder, 'diff', '--relative=src')).rejects.toThrow(
      'fits in both lib/ and src/. Make it without --relative',
    );
  });

  test('of several commits, in either order, while the working tree has them', async () => {
    const { folder } = await edited(FILES);
    for (const n of ['2', '3']) commit(folder, { 'src/a.js': FILES['src/a.js'].replace('1', n) });
    for (const flag of ['--stat', '--oneline', '--reverse', '--format=email'])
      expect(await impactOfGit(folder, 'log', '-p', '-2', flag)).toMatchObject(OF_A);
    folder.write({ 'src/a.js': 'other' });
    await expect(impactOfGit(folder, 'log', '-p', '-2')).rejects.toThrow('name them with --commit');
  });

  test('from standard input, with a rename, a deletion and a binary file', async () => {
    const { folder } = await edited(
      { ...FILES, 'a.png': '\0a' },
      { 'src/c.js': null, 'a.png': '\0b' },
    );
    folder.git('mv', 'src/a.js', 'src/é z.js');
    const text = `${folder.git('diff', 'HEAD')}\n`.replaceAll('\n', '\r\n');
    const { impact } = await open(folder, { stdin: () => [text] });
    expect(await impact({ diff: '-' })).toMatchObject({
      changes: [
        { path: 'a.png' },
        { path: 'src/c.js', status: 'deleted' },
        { path: 'src/é z.js', from: 'src/a.js' },
      ],
      impactedTests: { length: 2 },
    });
  });

  test.each([
    ['hello', 'names no file'],
    ['--- a/src/a.js\n+++ b/src/a.js\n@@ -1,3 +1,3 @@\n-a\n', 'no unified diff'],
    ['--- a/../x\n+++ b/../x\n@@ -1 +1 @@\n-a\n+b\n', 'outside the repository'],
  ])('%j is refused', async (text, message) => {
    const { folder } = await edited(FILES);
    await expect(
      (await open(folder, { stdin: () => [text] })).impact({ diff: '-' }),
    ).rejects.toThrow(message);
  });
});

describe('targets', () => {
  test.each([
    [['a'], ['test/b.test.js']],
    [['src/c.js'], ['test/c.test.js']],
    [['src/'], ['test/b.test.js', 'test/c.test.js']],
  ])('%j', async (targets, tests) => {
    expect(inShort(await (await edited(FILES)).impact({ targets })).tests).toEqual(tests);
  });

  test.each([
    [{ targets: ['src/aa.js'] }, 'not_found', 'src/a.js'],
    [{ base: 'nowhere' }, 'not_found', 'No commit is named "nowhere"'],
    [{ commit: '--output=x' }, 'invalid_input', 'no dash'],
    [{ commit: 'HEAD..-x' }, 'invalid_input', 'no dash'],
    [{ diff: '/no/such.diff' }, 'not_found', 'does not exist'],
    [{ targets: ['a'], commit: 'HEAD' }, 'invalid_input', 'Give one change'],
  ])('%j is an error', async (input, code, message) => {
    await expect((await edited(FILES)).impact(input)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test('without git, only targets and diffs have an impact', async () => {
    const { impact } = await open(folderWith(FILES));
    await expect(impact()).rejects.toThrow('Name the files');
    expect(inShort(await impact({ targets: ['a'] })).tests).toEqual(['test/b.test.js']);
  });
});

test('reports are saved, up to a number, and git does not see them', async () => {
  const { folder } = await edited(FILES, EDIT_A);
  const { impact, impactShow } = await open(folder, { config: { impact_keep_reports: 2 } });
  await expect(impactShow()).rejects.toThrow('No report is saved');
  const reports = [
    await impact(),
    await impact({ targets: ['b.js'] }),
    await impact({ targets: ['c.js'] }),
  ];
  expect(await impactShow()).toEqual(reports[2]);
  expect(await impactShow({ id: reports[1].id.split('-')[1] })).toEqual(reports[1]);
  await expect(impactShow({ id: reports[0].id })).rejects.toMatchObject({ code: 'not_found' });
  expect(folder.git('status', '--short')).toBe('M src/a.js');
});

test('the kept graph of a commit gives the same report, and one that is damaged is made again', async () => {
  const files = {
    'a.ts': 'export function a() {\n  return 1;\n}\nexport function b() {}',
    'c.ts': "import { b } from './a';\nexport const c = () => b();",
  };
  const { impact, folder } = await edited(files, { 'a.ts': ['export function b() {}', ''] });
  const first = inShort(await impact());
  expect(first.files).toEqual(['c.ts']);
  expect(folder.read('.codegenie/graph/base.v1.bin')).not.toBe('');
  expect((await impact()).impactedFiles).toEqual(first.impactedFiles);
  folder.write({ '.codegenie/graph/base.v1.bin': 'damaged' });
  expect((await impact()).impactedFiles).toEqual(first.impactedFiles);
  folder.git('commit', '--all', '--message', 'Remove b');
  folder.write({ 'a.ts': 'export function a() {\n  return 2;\n}\n' });
  expect(inShort(await impact()).symbols).toEqual(['a modified']);
});
