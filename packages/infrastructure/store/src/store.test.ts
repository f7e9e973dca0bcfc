import { chmodSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { folderWith } from '../../../../test/support/repository.ts';
import { openStore, openUserFile } from './index.ts';

const storeIn = ({ root }) => openStore({ base: root, folder: 'state' });
const claimOf = (pid, host = hostname()) => `state/.lock-${pid}-a@${encodeURIComponent(host)}`;
const NO_SUCH_PROCESS = 2 ** 22 + 1;

test('a failed write names the file, and leaves nothing behind', () => {
  const folder = folderWith({ 'state/taken/file': '' });
  expect(() => storeIn(folder).write('taken', 'text')).toThrow(/Cannot write .*taken \(EISDIR/);
  expect(folder.filesIn('.')).toEqual(['state/taken/file']);
});

test('a folder that cannot be made gives the true cause', () => {
  expect(() => storeIn(folderWith({ state: '' })).write('a/b/c', '')).toThrow(
    /ENOTDIR.*Remove the file/,
  );
});

test('no path leads out of the store', () => {
  expect(() => storeIn(folderWith()).write('a/../../b', '')).toThrow('leads outside');
});

test("a dead writer's lock clears itself, along with its half-written files", async () => {
  const folder = folderWith({
    [claimOf(NO_SUCH_PROCESS)]: '',
    'state/raw/a.1-x.codegenie-tmp': '',
    'state/raw/a': '',
  });
  expect(await storeIn(folder).exclusively(() => 'done')).toBe('done');
  expect(folder.filesIn('.')).toEqual(['state/raw/a']);
});

test('a lock from another machine counts until it is old', async () => {
  const claim = claimOf(NO_SUCH_PROCESS, 'elsewhere');
  const folder = folderWith({ [claim]: '' });
  const attempt = () => storeIn(folder).exclusively(() => 'done', AbortSignal.timeout(100));
  await expect(attempt()).rejects.toMatchObject({ code: 'cancelled' });
  utimesSync(folder.path(claim), 1, 1);
  expect(await attempt()).toBe('done');
});

test('a writer waits for a live one, and a reader does not', async () => {
  const folder = folderWith({ [claimOf(process.pid)]: '', 'state/a': 'old' });
  const store = storeIn(folder);
  const writer = store.exclusively(() => store.write('a', 'new'));
  await new Promise((wake) => setTimeout(wake, 60));
  expect(store.read('a')).toBe('old');
  folder.remove(claimOf(process.pid));
  await writer;
  expect(store.read('a')).toBe('new');
});

test("appending to a user's file keeps its bytes and its mode", () => {
  const path = folderWith({ file: Buffer.from([0xe9, 0x0a]) }).path('file');
  chmodSync(path, 0o664);
  openUserFile(path).append('a');
  expect([[...readFileSync(path)], statSync(path).mode & 0o777]).toEqual([
    [0xe9, 0x0a, 0x61],
    0o664,
  ]);
});

test('only a regular file is appended to', () => {
  expect(() => storeIn(folderWith({ 'state/log/a': '' })).append('log', '')).toThrow(
    'not a regular file',
  );
});

test('readers share a held lock, and a writer has it alone', async () => {
  const store = storeIn(folderWith());
  const hold = (isShared, waitSeconds = 0) => store.hold('run', { isShared, waitSeconds });
  const readers = [await hold(true), await hold(true)];
  await expect(hold(false)).rejects.toMatchObject({ code: 'locked' });
  const waiting = hold(false, 30);
  for (const reader of readers) reader.release();
  const writer = await waiting;
  await expect(hold(true)).rejects.toMatchObject({ code: 'locked' });
  writer.release();
  expect(writer.confirm).toThrow('lost its lock');
});

test("a dead reader's share clears itself", async () => {
  const folder = folderWith({ [claimOf(NO_SUCH_PROCESS).replace('.lock', 'run/.share')]: '' });
  (await storeIn(folder).hold('run', { isShared: false, waitSeconds: 0 })).release();
  expect(folder.list('state/run')).toEqual([]);
});
