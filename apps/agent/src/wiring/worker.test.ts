import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startConfined } from '@codegenie/exec/worker';
import { startAgent } from '../../../../test/support/models/agent.ts';
import { call, startModels } from '../../../../test/support/models/index.ts';
import { folderWith } from '../../../../test/support/repository.ts';
import { startWorker } from './worker.ts';

const SCRIPT = 'apps/agent/dist/agent-worker.cjs';

const models = await startModels(({ last }) => last?.content ?? call('shell'));
afterAll(() => models.close());

test('a worker that is killed during a command is lost, and another goes on without repeating it', async () => {
  // It spans many reads of a pipe, and holds what some readers take for the end of a line.
  const output = 'é🙂\u2028\r\n.'.repeat(12_000);
  let worker;
  let runs = 0;
  const start = (onLine) => {
    worker = startWorker(onLine);
    return worker;
  };
  const shell = async (_, { onEffect }) => {
    onEffect();
    runs += 1;
    worker.kill();
    await worker.ended;
    return output;
  };
  const first = startAgent(models, { start, tools: { shell } });
  expect(await first.ending).toEqual({
    status: 'lost',
    reason: 'The worker was killed by SIGKILL.',
  });

  const second = startAgent(models, { start, tools: { shell }, steps: first.steps });
  expect(await second.ending).toEqual({ status: 'finished', result: output });
  expect(runs).toBe(1);
});

test('a worker ends with its parent, even while it waits for a reply', async () => {
  // biome-ignore lint/style/noRestrictedImports: the test stands in for the parent.
  const { spawnSync } = await import('node:child_process');
  const capabilities = { contextWindow: 9000, maxOutput: 1000 };
  const job = { role: 'executor', brief: { task: 'a' }, steps: [], tools: [], capabilities };
  const input = `${JSON.stringify({ kind: 'start', version: 1, job })}\n`;
  const { status, stdout } = spawnSync(process.execPath, [SCRIPT], { input, encoding: 'utf8' });

  expect([JSON.parse(stdout).kind, status]).toEqual(['model.request', 4]);
});

test("the worker's script loads no module, and so none for the network", () => {
  expect(readFileSync(SCRIPT, 'utf8')).not.toMatch(
    /\b(require|import|fetch|getBuiltinModule)\(|WebSocket/,
  );
});

test('a confined script has no environment, and can neither touch files nor start a program', async () => {
  const { root } = folderWith({
    'notes.txt': 'notes',
    'script.cjs': `
      const codeOf = (attempt) => { try { attempt(); } catch (error) { return error.code; } };
      console.log(JSON.stringify([
        process.env.PATH ?? 'no PATH',
        codeOf(() => require('fs').readFileSync('notes.txt')),
        codeOf(() => require('fs').writeFileSync('new.txt', '')),
        codeOf(() => require('child_process').execFileSync(process.execPath, ['--version'])),
      ]));`,
  });
  const lines = [];
  await startConfined(join(root, 'script.cjs'), (line) => lines.push(JSON.parse(line))).ended;

  expect(lines).toEqual([['no PATH', ...Array(3).fill('ERR_ACCESS_DENIED')]]);
});
