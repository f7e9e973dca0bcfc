import { setTimeout } from 'node:timers/promises';
import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';
import { SHOP } from './shop.ts';

/** An instance that holds its graph: the files have settled, and it has answered since. */
async function warmed() {
  const folder = repositoryWith(SHOP);
  const repo = await open(folder);
  const lines = async () =>
    (await repo.graphRefs({ symbol: 'taxOf' })).refs.map(({ text }) => text);
  await setTimeout(60);
  await lines();
  return { folder, repo, lines, before: await lines() };
}

test('an instance that has answered sees an edit of the same size', async () => {
  const { folder, lines, before } = await warmed();
  folder.write({ 'src/cart.ts': SHOP['src/cart.ts'].replace('sum + price +', 'sum - price -') });
  const edited = before.map((line) => line.replace('sum + price +', 'sum - price -'));
  expect(edited).not.toEqual(before);
  for (const _ of ['at once', 'when stamped', 'when held']) {
    expect(await lines()).toEqual(edited);
    await setTimeout(60);
  }
});

test('it answers several questions at once, and when its graph is deleted or built by another', async () => {
  const { folder, repo, lines, before } = await warmed();
  const impact = async () => (await repo.impact({ targets: ['taxOf'] })).impactedFiles;
  const [files, ...all] = await Promise.all([impact(), lines(), lines()]);
  expect(all).toEqual([before, before]);
  await (await open(folder)).graphBuild({ full: true });
  expect(await impact()).toEqual(files);
  folder.remove('.codegenie/graph');
  expect([await lines(), await impact()]).toEqual([before, files]);
});

test('calls of one moment see the same files, and a later call sees the new one', async () => {
  const { folder, repo } = await warmed();
  const filesAt = async (moment) => (await repo.graphBuild({}, { moment })).files;
  const moment = {};
  const count = await filesAt(moment);
  folder.write({ 'src/new.ts': 'export const a = 1;\n' });
  expect([await filesAt(moment), await filesAt({})]).toEqual([count, count + 1]);
});

test('it tells changes of one file apart, in whatever order they are asked about', async () => {
  const folder = repositoryWith(SHOP);
  for (const name of ['first', 'second', 'third']) {
    folder.write({ 'src/mail.ts': `export function ${name}(${name}) {\n  return ${name};\n}\n` });
    folder.git('commit', '--all', '--message', name);
  }
  await setTimeout(60);
  const repo = await open(folder);
  const changedBy = async (asked, input) => (await asked.impact(input)).changedSymbols;
  const inputs = [{ base: 'HEAD~1' }, { base: 'HEAD~2' }, { commit: 'HEAD~2' }];
  const fresh = [];
  for (const input of inputs) fresh.push(await changedBy(await open(folder), input));
  for (const at of [0, 0, 1, 0, 2, 2, 1])
    expect(await changedBy(repo, inputs[at])).toEqual(fresh[at]);
});

test('a file that is not edited follows the edits of those that it uses, there and back', async () => {
  const folder = repositoryWith({
    'a.ts': 'export function run() {}\n',
    'b.ts': 'export function run() {}\n',
    'all.ts': "export * from './a';\n",
    'user.ts': "import { run } from './all';\nexport function use() {\n  run();\n}\n",
  });
  const repo = await open(folder);
  const usersOf = async (path) =>
    (await repo.graphRefs({ symbol: `${path}::run` })).refs.map((ref) => ref.path);
  for (const [used, idle] of ['ab', 'ba', 'ab']) {
    folder.write({ 'all.ts': `export * from './${used}';\n` });
    expect(await usersOf(`${used}.ts`)).toContain('user.ts');
    expect(await usersOf(`${idle}.ts`)).toEqual([`${idle}.ts`]);
  }
});
