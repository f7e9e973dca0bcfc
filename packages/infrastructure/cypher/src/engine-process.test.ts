import { folderWith } from '../../../../test/support/repository.ts';
import { startEngine } from './engine-process.ts';

test.each([
  ['crashes', "process.kill(process.pid, 'SIGKILL')", 'engine_failed', 'crashed (SIGKILL)'],
  ['does not load', "throw new Error('no libssl')", 'engine_missing', 'no libssl'],
])('an engine that %s is a plain error', async (_, text, code, words) => {
  const engine = startEngine(folderWith({ 'engine.cjs': text }).path('engine.cjs'));
  const asked = engine.perform('accept', {}, new AbortController().signal).finally(engine.stop);
  await expect(asked).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});
