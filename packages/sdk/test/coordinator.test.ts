import { folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { z } from '../src/index.ts';
import { notes, open, probeOf } from './open.ts';

const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
const gatherWith = async (probes, files = {}, options = {}) =>
  (await (await open(folderWith(files), { probes, ...options })).gather()).probes;

test('a probe sees only the files that it declares', async () => {
  const { seen, greedy } = await gatherWith(
    [probeOf('seen', ({ files }) => files), probeOf('greedy', (files) => files.readText('.env'))],
    { 'b.txt': '', 'a.txt': '', '.env': 'A=1' },
  );
  expect(seen.facts).toEqual(['a.txt', 'b.txt']);
  expect(greedy.errors).toEqual([expect.stringContaining('.env is not in the snapshot')]);
});

test('a probe runs after those that it requires, and cannot change their output', async () => {
  const first = probeOf('first', async () => (await pause(20)) ?? ['one']);
  const second = probeOf('second', (_, { outputOf }) => outputOf(first).schemaSlice.length, {
    requires: ['first'],
  });
  const stranger = probeOf('stranger', (_, { outputOf }) => outputOf(first));
  const vandal = probeOf('vandal', (_, { outputOf }) => outputOf(first).schemaSlice.push('two'), {
    requires: ['first'],
  });
  const probes = await gatherWith([second, stranger, vandal, first]);
  expect([probes.first.facts, probes.second.facts]).toEqual([['one'], 1]);
  expect(probes.vandal.failed).toBe('error');
  expect(probes.stranger.errors).toEqual([`"first" is not among the probe's requires.`]);
});

test.each([
  ['error', () => Promise.reject(new Error('boom')), {}, 'boom'],
  ['timeout', () => new Promise(() => {}), { timeoutSeconds: 0.05 }, 'more than 0.05 s'],
  ['invalid_output', () => ({ n: 'one' }), { schema: z.object({ n: z.int() }) }, 'schemaSlice.n'],
  ['invalid_output', () => ({ deep: [new Uint8Array(1)] }), {}, '"deep" does not hold plain JSON'],
  ['secret_field', () => ({ github_token: 'abc' }), {}, '"github_token" is named like a secret'],
])('a failure (%s) costs only that probe and its dependents', async (failed, find, more, cause) => {
  const probes = await gatherWith(
    [probeOf('bad', find, more), probeOf('after', () => 1, { requires: ['bad'] }), notes],
    { 'notes.txt': 'fine' },
  );
  expect(probes.bad).toEqual({
    confidence: 'low',
    failed,
    errors: [expect.stringContaining(cause)],
  });
  expect(probes.after).toEqual({ skipped: 'it needs bad, which gave no facts' });
  expect(probes.notes).toMatchObject({ confidence: 'high', facts: 'fine' });
});

test.each([
  [{ warnings: ['a.txt: odd'] }, 'medium'],
  [{ warnings: ['a.txt: odd'], confidence: 'low' }, 'low'],
  [{ errors: ['gave up'], confidence: 'high' }, 'low'],
])('the result %j has %s confidence', async (result, confidence) => {
  const probe = probeOf('unsure', undefined, { run: async () => ({ schemaSlice: 1, ...result }) });
  expect((await gatherWith([probe])).unsure.confidence).toBe(confidence);
});

test('no more probes run at once than the configuration allows', async () => {
  let [running, most] = [0, 0];
  const work = async () => {
    running += 1;
    most = Math.max(most, running);
    await pause(50);
    running -= 1;
    return true;
  };
  const probes = ['a', 'b', 'c', 'd', 'e'].map((name) => probeOf(name, work));
  await gatherWith(probes, {}, { config: { max_concurrent_probes: 2 } });
  expect(most).toBe(2);
});

test('a language filter follows what the repository is written in', async () => {
  const only = (language) => probeOf(language, () => 'ran', { languages: [language] });
  const probes = await gatherWith([only('python'), only('go')], { 'app.py': 'print(1)\n' });
  expect(probes.python.facts).toBe('ran');
  expect(probes.go).toEqual({ skipped: 'the repository has no go' });
});

test('a task selects its probes and what they require', async () => {
  const repo = await open(folderWith());
  const { probes } = await repo.gather({ task: 'dependencies' });
  expect(Object.keys(probes).filter((name) => !probes[name].skipped)).toEqual([
    'language_detection',
    'workspaces',
    'frameworks',
    'dependencies',
  ]);
  await expect(repo.gather({ task: 'biuld' })).rejects.toThrow('Did you mean "build"?');
});

test.each([
  [[probeOf('ci', () => 1)], 'another probe has this name'],
  [[probeOf('../x', () => 1)], 'its name must be in lower case'],
  [[probeOf('a', () => 1, { declaredInputs: ['../../etc/passwd'] })], 'not a glob inside'],
  [[probeOf('a', () => 1, { requires: ['workspace'] })], 'Did you mean "workspaces"?'],
  [['ab', 'ba'].map(([a, b]) => probeOf(a, () => 1, { requires: [b] })), 'a cycle: a > b > a'],
  [[{ name: 'a' }], 'lacks a part of the contract'],
])('a wrong declaration is refused %#', async (probes, cause) => {
  await expect(gatherWith(probes)).rejects.toMatchObject({
    code: 'invalid_probe',
    message: expect.stringContaining(cause),
  });
});

test('cancelling stops the probes and publishes nothing', async () => {
  const folder = repositoryWith({ 'a.txt': '' });
  const controller = new AbortController();
  let probeSignal = null;
  const endless = probeOf('endless', (_, { signal }) => {
    probeSignal = signal;
    setTimeout(() => controller.abort());
    return new Promise(() => {});
  });
  const repo = await open(folder, { probes: [endless] });
  await expect(repo.gather({}, controller)).rejects.toMatchObject({ code: 'cancelled' });
  expect(probeSignal.aborted).toBe(true);
  expect(folder.has('.codegenie/context/repo-context.yaml')).toBe(false);
});

test('each probe has its lifecycle events', async () => {
  const repo = await open(folderWith({ 'notes.txt': '' }), {
    probes: [
      notes,
      probeOf('bad', () => Promise.reject(new Error('boom'))),
      probeOf('slow', () => new Promise(() => {})),
    ],
    config: { probes: { slow: { timeout_seconds: 0.01 }, ci: { enabled: false } } },
  });
  await repo.gather();
  await repo.gather();
  const eventsOf = (name) => repo.events.filter(({ probe }) => probe === name).map((e) => e.event);
  expect(eventsOf('notes')).toEqual(['probe.start', 'probe.success', 'probe.cache_hit']);
  expect(eventsOf('bad')).toEqual(['probe.start', 'probe.failure', 'probe.start', 'probe.failure']);
  expect(eventsOf('slow').slice(0, 2)).toEqual(['probe.start', 'probe.timeout']);
  expect(eventsOf('ci')).toEqual(['probe.skip', 'probe.skip']);
});

test('a misspelled option is an error', async () => {
  const repo = await open(folderWith());
  await expect(repo.gather({ cacheonly: true })).rejects.toThrow('Did you mean "cacheOnly"?');
});
