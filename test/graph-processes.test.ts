import { readGraph } from '../packages/sdk/test/graph.ts';
import { inCheckout, outputOf, run } from './support/programs.ts';
import { cleanEnv, folderWith, repositoryWith } from './support/repository.ts';
import { dyingAtRename } from './support/sabotage.ts';

const CLI = [process.execPath, inCheckout('apps/cli/bin/codegenie.js')];
const env = cleanEnv();

const FILES = {
  'lib.ts': 'export function save() {}',
  'a.ts': "import { save } from './lib'; export function first() { save(); }",
  'lib.py': 'def load(): ...',
  'a.py': 'from lib import load\ndef first(): load()',
};

async function callersOf(folder, target, launcher = []) {
  const printed = await outputOf([...launcher, ...CLI, 'graph', 'inspect', target, '--json'], {
    cwd: folder.root,
    env,
  });
  return JSON.parse(printed).callers.map(({ name }) => name);
}

test('eight runs at once all give the right answer, and so does the next', async () => {
  const folder = repositoryWith(FILES);
  const eight = () =>
    Promise.all(
      Array.from({ length: 8 }, (_, at) => (at % 4 ? callersOf(folder, 'save') : build())),
    );
  const build = async () => {
    await outputOf([...CLI, 'graph', 'build', '--full'], { cwd: folder.root, env });
    return callersOf(folder, 'save');
  };
  expect(await eight()).toEqual(Array(8).fill(['first']));
  folder.write({ 'a.ts': FILES['a.ts'].replace('first', 'other') });
  expect(await eight()).toEqual(Array(8).fill(['other']));
  expect(folder.list('.codegenie/graph/indexes')).toHaveLength(2);
  expect(folder.git('status', '--short')).toBe('M a.ts');
});

test('after a kill at any write, the next answer is right and nothing is left over', async () => {
  const folder = repositoryWith(FILES);
  let renames = 0;
  for (let code = null; code !== 0; renames++) {
    folder.write({ 'a.ts': FILES['a.ts'].replace('first', `caller${renames}`) });
    ({ code } = await run([...CLI, 'graph', 'build', '--full'], {
      cwd: folder.root,
      env: { ...env, ...dyingAtRename(renames) },
    }));
    folder.write({ 'b.ts': `// ${renames}` });
    expect(await callersOf(folder, 'save')).toEqual([`caller${renames}`]);
    expect(folder.filesIn('.codegenie/graph').filter((name) => /tmp$|lock-/.test(name))).toEqual(
      [],
    );
  }
  expect(renames).toBeGreaterThan(2);
});

(process.platform === 'linux' ? test : test.skip)(
  'it works with 4 GB of address space',
  async () => {
    const padding = `\n// ${'text '.repeat(100)}`.repeat(200);
    const folder = repositoryWith({ ...FILES, 'lib.ts': FILES['lib.ts'] + padding });
    const capped = ['sh', '-c', 'ulimit -v 4000000 && exec "$@"', 'sh'];
    expect(await callersOf(folder, 'save', capped)).toEqual(['first']);
    expect(await callersOf(folder, 'load', capped)).toEqual(['first']);
  },
);

test('worker threads give what one thread gives', async () => {
  const module = (at) =>
    `from m${at + 1} import f0 as onward\n${Array.from({ length: 200 }, (_, n) => `def f${n}():\n    """${'words '.repeat(20)}"""\n    return onward()\n`).join('')}`;
  const files = Object.fromEntries(
    Array.from({ length: 100 }, (_, at) => [`m${at}.py`, module(at)]),
  );
  const printed = await outputOf([...CLI, 'graph', 'export'], { cwd: folderWith(files).root, env });
  const calls = printed
    .split('\n')
    .filter((line) => line.includes('"calls"'))
    .map((line) => JSON.parse(line));
  // From source there are no workers.
  const { edges } = await readGraph(folderWith(files));
  const spelled = ({ from, to, line }) => `${from} ${to} ${line}`;
  expect(calls.map(spelled).sort()).toEqual(
    edges
      .filter(({ kind }) => kind === 'calls')
      .map(spelled)
      .sort(),
  );
  expect(calls).toHaveLength(99 * 200);
});
