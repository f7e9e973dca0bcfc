import { dirname } from 'node:path';
import { folderWith } from '../../../../test/support/repository.ts';
import { openStore } from '../../store/src/index.ts';
import { createProcesses, createToolCheck } from './index.ts';

const { root } = folderWith();
const options = { cwd: root, timeoutSeconds: 20 };

function node(script, more = {}) {
  const env = { PATH: dirname(process.execPath), OPENAI_API_KEY: 'a', GIT_DIR: 'b' };
  const processes = createProcesses({ root, env, allowed: ['node'] });
  return processes.run(['node', '-e', script, '$(date)'], { ...options, ...more });
}

test.each([
  [['npm', '--version'], options],
  [['/usr/bin/git', '--version'], options],
  [['git', '--version'], { ...options, cwd: dirname(root) }],
])('refuses another program, or another folder %#', async (argv, given) => {
  await expect(createProcesses({ root, env: process.env }).run(argv, given)).rejects.toMatchObject({
    code: 'command_not_allowed',
  });
});

test('passes arguments as they are, and no credentials', async () => {
  const script =
    'console.log(process.argv[1], Object.keys(process.env).sort().join()); process.exitCode = 3';
  expect(await node(script, { env: { EXTRA: '1' } })).toMatchObject({
    exitCode: 3,
    stdout: '$(date) EXTRA,PATH\n',
    stderr: '',
  });
});

const STUBBORN = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';

test('kills a program that outlasts its timeout', async () => {
  await expect(node(STUBBORN, { timeoutSeconds: 0.4 })).rejects.toMatchObject({ code: 'timeout' });
});

test('kills a program on cancellation', async () => {
  const signal = AbortSignal.timeout(300);
  await expect(node(STUBBORN, { signal })).rejects.toMatchObject({ code: 'cancelled' });
});

test('asks a tool for its version once, and again on request', async () => {
  const processes = createProcesses({ root, env: process.env });
  const store = openStore({ base: folderWith().root, folder: 'state' });
  const check = createToolCheck({ root, env: process.env, processes, store });
  const counts = [];
  for (const refresh of [false, false, true]) {
    expect(await check({ refresh })).toEqual([
      { name: 'git', version: expect.stringMatching(/^\d/) },
    ]);
    counts.push(processes.started.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});
