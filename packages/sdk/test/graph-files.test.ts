import { cpSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { graphOf, readGraph } from './graph.ts';

const FILES = {
  'lib.ts': 'export function save() {}\nexport function load() {}\n',
  'a.ts': "import { save, load } from './lib';\nsave();\n",
};
const callsOf = async (folder) =>
  (await readGraph(folder)).edges.filter(({ kind }) => kind === 'calls').map(({ to }) => to);
const settle = () => new Promise((wake) => setTimeout(wake, 70));

describe('files that cannot be read whole', () => {
  test('each is listed with its reason, and the others are read', async () => {
    const { health, node, symbols } = await graphOf({
      'broken.ts': 'export function before() {}\nfunction half( {\nexport function after() {}\n',
      'broken.py': 'def before(): ...\nx = = 1\ndef after(): ...\n',
      'bundle.js': 'function a(){b();};'.repeat(500),
      'deep.ts': `const a = ${'[\n'.repeat(50_000)}${']\n'.repeat(50_000)}`,
      'deep.py': `a = ${'[\n'.repeat(2000)}${']\n'.repeat(2000)}`,
      'huge.ts': '// text\n'.repeat(600_000),
      'video.ts': Buffer.from([0x47, 0, 0, 1]),
      'long-string.ts': `export const style = "${'a{b:c();}'.repeat(2000)}";`,
    });
    expect(Object.fromEntries(health.skipped.map(({ path, reason }) => [path, reason]))).toEqual({
      'broken.py': 'syntax error at line 2; the rest is read',
      'broken.ts': expect.stringMatching(/^syntax error at line [23]; the rest is read$/),
      'bundle.js': 'minified: its code is in lines of over 2000 characters',
      'deep.py': 'nested more than 1000 levels deep',
      'deep.ts': 'nested more than 1000 levels deep',
      'huge.ts': 'larger than the limit of 4 MB for code',
      'video.ts': 'binary',
    });
    expect(symbols('broken.ts')).toEqual(
      expect.arrayContaining(['function before', 'function after']),
    );
    expect(symbols('broken.py')).toEqual(
      expect.arrayContaining(['function before', 'function after']),
    );
    expect(symbols('long-string.ts')).toEqual(['constant style']);
    expect([node('huge.ts')?.kind, node('video.ts')]).toEqual(['file', undefined]);
  });

  test.each([
    ['calls', 'a.ts', (depth) => `${'f(\n'.repeat(depth)}${')\n'.repeat(depth)}`, 990],
    ['callbacks', 'a.ts', (depth) => `${'f(() =>\n'.repeat(depth)}1${')\n'.repeat(depth)}`, 490],
    ['a chain', 'a.ts', (depth) => `f()${'\n.g()'.repeat(depth)}`, 490],
    ['calls', 'a.py', (depth) => `${'f(\n'.repeat(depth)}${')\n'.repeat(depth)}`, 490],
    ['a chain', 'a.py', (depth) => `(f()${'\n.g()'.repeat(depth)})`, 490],
  ])('%s in %s are read up to the limit on nesting', async (_, path, nest, depth) => {
    const { health, looseEnds } = await graphOf({ [path]: nest(depth) });
    expect(health.skipped).toEqual([]);
    expect(looseEnds.length).toBeGreaterThanOrEqual(depth);
  });
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a file saved with %s gives the same graph', async (_, save) => {
  const files = {
    '库 a/b.ts': '/** Säves. */\nexport function 保存(\n  a = "😀",\n) {}\n"😀"; 保存();\n',
    'b.py': 'def größe(\n  a="😀",\n):\n    """Säves.\n    """\n"😀"; größe()\n',
  };
  const plain = await graphOf(files);
  const saved = await graphOf(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)])),
  );
  expect([saved.nodes, saved.edges, saved.occurrences]).toEqual([
    plain.nodes,
    plain.edges,
    plain.occurrences,
  ]);
  expect(
    plain.occurrences
      .filter(({ kind }) => kind === 'call')
      .map(({ line, column }) => [line, column]),
  ).toEqual([
    [6, 7],
    [5, 7],
  ]);
});

test('no secret in the code reaches the stored graph', async () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const folder = folderWith({
    'a.ts': `import 'https://me:hunter2pass@cdn.example.test/a.js';\nconst key = '${token}';\n/** Uses ${token}. */\nexport function login(token: string, password = 'hunter2pass') {}\nit('takes ${token}', () => {});`,
    'a.py': `def login(api_key: str = "hunter2pass"): ...`,
  });
  const { nodes } = await readGraph(folder);
  expect(nodes.find(({ id }) => id === 'a.ts::login').signature).toBe(
    'export function login(token: string, password = [REDACTED])',
  );
  for (const path of folder.filesIn('.codegenie'))
    expect(folder.read(path)).not.toMatch(/ghp_a1|hunter2/);
});

describe('never stale', () => {
  test('an edit that keeps the size and the time is seen', async () => {
    const repo = repositoryWith(FILES);
    await settle();
    expect(await callsOf(repo)).toEqual(['lib.ts::save']);
    const { atime, mtime } = statSync(repo.path('a.ts'));
    repo.write({ 'a.ts': FILES['a.ts'].replace('save()', 'load()') });
    utimesSync(repo.path('a.ts'), atime, mtime);
    expect(await callsOf(repo)).toEqual(['lib.ts::load']);
  });

  test('so is a stash, and its return', async () => {
    const repo = repositoryWith(FILES);
    repo.write({ 'a.ts': FILES['a.ts'].replace('save()', 'load()') });
    expect(await callsOf(repo)).toEqual(['lib.ts::load']);
    repo.git('stash');
    expect(await callsOf(repo)).toEqual(['lib.ts::save']);
    repo.git('stash', 'pop');
    expect(await callsOf(repo)).toEqual(['lib.ts::load']);
  });

  test('with nothing changed, nothing is read', async () => {
    const repo = repositoryWith(FILES);
    await readGraph(repo);
    await settle();
    await readGraph(repo);
    const { work, events } = await readGraph(repo);
    expect(work).toEqual({ read: 0, linked: 0, removed: 0 });
    expect(events.map(({ event }) => event)).not.toContain('graph.updated');
  });
});

describe('what is stored', () => {
  const flipped = (bytes) => bytes.map((byte, at) => (at % 50 === 49 ? byte ^ 1 : byte));

  test.each([
    ['files', 'changed', flipped],
    ['files', 'cut short', (bytes) => bytes.subarray(0, 30)],
    ['records', 'changed', flipped],
    ['records', 'emptied', () => ''],
    ['records', 'removed', undefined],
  ])('is built afresh when its %s are %s', async (part, _, damage) => {
    const repo = repositoryWith(FILES);
    await readGraph(repo);
    const path = repo.filesIn('.codegenie/graph/indexes').find((name) => name.includes(`/${part}`));
    if (damage) writeFileSync(repo.path(path), damage(readFileSync(repo.path(path))));
    else repo.remove(path);
    expect(await callsOf(repo)).toEqual(['lib.ts::save']);
    expect((await readGraph(repo)).work.read).toBe(0);
  });

  test('is not believed if it came with the repository', async () => {
    const repo = repositoryWith(FILES);
    await readGraph(repo);
    const copy = folderWith();
    cpSync(repo.root, copy.root, { recursive: true });
    expect((await readGraph(copy)).work.read).toBe(2);

    repo.git('add', '--force', '.codegenie/graph');
    const { work, events } = await readGraph(repo);
    expect([work.read, events.at(-1).event]).toEqual([2, 'cache.untrusted']);
    expect(repo.git('diff', '--name-only')).toBe('');
  });

  test('need not be writable for an answer', async () => {
    const repo = repositoryWith(FILES);
    repo.write({ '.codegenie/.gitignore': '*', '.codegenie/graph': 'a file in the way' });
    expect(await callsOf(repo)).toEqual(['lib.ts::save']);
  });

  test('a question does not wait for a writer', async () => {
    const repo = repositoryWith(FILES);
    await readGraph(repo);
    repo.write({
      [`.codegenie/graph/.lock-${process.pid}-a@elsewhere`]: '',
      'a.ts': FILES['a.ts'].replace('save()', 'load()'),
    });
    expect(await callsOf(repo)).toEqual(['lib.ts::load']);
    expect(repo.list('.codegenie/graph').filter((name) => name.startsWith('.lock'))).toHaveLength(
      1,
    );
  });

  test('is packed anew once much has changed', async () => {
    const large = (name) =>
      Array.from({ length: 40_000 }, (_, at) => `export function ${name}${at}() {}`).join('\n');
    const repo = folderWith(FILES);
    const packs = async () =>
      (await readGraph(repo)) &&
      repo.list('.codegenie/graph/indexes').filter((name) => name.startsWith('records'));
    const first = await packs();
    repo.write({ 'small.ts': 'export {}' });
    expect(await packs()).toEqual(first);
    repo.write({ 'large.ts': large('f') });
    const [second, ...others] = await packs();
    expect([second === first[0], others]).toEqual([false, []]);
    expect(await callsOf(repo)).toEqual(['lib.ts::save']);
  });
});
