import { fakeServer, SHOP, until } from './support/fake-server.ts';
import { inCheckout, start } from './support/programs.ts';
import { repositoryWith } from './support/repository.ts';

const CLI = [process.execPath, inCheckout('apps/cli/bin/codegenie.js')];

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('%s leaves neither a server nor its helper', async (signal, code) => {
  const server = fakeServer('serve({ didOpen: () => startHelper() }); stay()');
  const options = { cwd: repositoryWith(SHOP).root, env: server.env };
  const { child, ended } = start([...CLI, 'graph', 'build', '--lsp'], options);
  await until(() => server.pids().length === 2);
  child.kill(signal);
  expect((await ended).code).toBe(code);
  expect([server.pids().length, await server.survivors()]).toEqual([2, []]);
});
