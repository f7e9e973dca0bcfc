import { folderWith } from '../../../../test/support/repository.ts';
import { createHasher } from '../../hashing/src/index.ts';
import { openStore } from '../../store/src/index.ts';
import { openCache } from './index.ts';

const hasher = await createHasher();

function cacheAt(hour, { root }) {
  const store = openStore({ base: root, folder: 'cache' });
  return openCache({ store, hasher, emit: () => {}, ttlHours: 10, now: () => hour * 3_600_000 });
}

test('an entry lasts for its time to live', () => {
  const folder = folderWith();
  cacheAt(0, folder).put('key', { a: 1 });
  expect([9, 11].map((hour) => cacheAt(hour, folder).get('key'))).toEqual([{ a: 1 }, undefined]);
});

test('a line torn by a kill spoils no other', () => {
  const folder = folderWith();
  cacheAt(0, folder).put('before', 1);
  folder.write({ 'cache/index.jsonl': `${folder.read('cache/index.jsonl')}\n{"version":1,"ke` });
  cacheAt(0, folder).put('after', 2);
  expect(['before', 'after'].map(cacheAt(0, folder).get)).toEqual([1, 2]);
});

test('garbage collection keeps a blob that a fresh entry shares', () => {
  const folder = folderWith();
  cacheAt(0, folder).put('old', 'shared');
  cacheAt(0, folder).put('gone', 'alone');
  cacheAt(5, folder).put('new', 'shared');
  expect(cacheAt(11, folder).collectGarbage()).toEqual({
    keptEntries: 1,
    removedEntries: 2,
    freedBytes: 7,
  });
  expect(cacheAt(11, folder).get('new')).toBe('shared');
});

test('long-expired entries go without being asked', () => {
  const folder = folderWith();
  cacheAt(0, folder).put('old', 1);
  cacheAt(21, folder).put('new', 2);
  expect(folder.filesIn('cache/blobs').map(folder.read)).toEqual(['2']);
});

test('a cache that cannot be written is only slower', () => {
  const cache = cacheAt(0, folderWith({ cache: 'a file in its place' }));
  cache.put('key', 1);
  expect(cache.get('key')).toBeUndefined();
});
