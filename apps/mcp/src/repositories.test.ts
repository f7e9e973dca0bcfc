import { cleanEnv, folderWith } from '../../../test/support/repository.ts';
import { Repositories } from './repositories.ts';

const others = Array.from({ length: 8 }, (_, at) => `other${at}`);
const { root } = folderWith(Object.fromEntries(others.map((name) => [`${name}/a.txt`, ''])));
const { signal } = new AbortController();
const repositories = new Repositories({ root, env: cleanEnv() }, []);
const use = (folder, work = async (repo) => repo) => repositories.use(folder, signal, work);

async function useOthers() {
  for (const other of others) await use(other);
}

test('a call waits for its turn, however many other roots are opened meanwhile', async () => {
  const steps = [];
  let second;
  const first = await use(undefined, async (repo) => {
    await useOthers();
    second = use(undefined).finally(() => steps.push('second'));
    await useOthers();
    steps.push('first');
    return repo;
  });
  const isShared = (await second) === first;
  expect({ steps, isShared }).toEqual({ steps: ['first', 'second'], isShared: true });
});

test('a root that is at rest makes room for others', async () => {
  const first = await use(undefined);
  await useOthers();
  expect(await use(undefined)).not.toBe(first);
});
