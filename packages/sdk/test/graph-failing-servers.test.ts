import { fakeServer, gitOnly, SHOP } from '../../../test/support/fake-server.ts';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

async function reportOf({ env }, input = {}, folder = repositoryWith(SHOP)) {
  const { lsp, calls } = await (await open(folder, { env })).graphBuild({ lsp: true, ...input });
  expect(calls.resolved + calls.unresolved).toBe(2);
  return lsp[0];
}

test('a missing server is named, with the way to install it', async () => {
  expect(await reportOf({ env: { ...cleanEnv(), PATH: gitOnly() } })).toEqual({
    server: 'pyright',
    language: 'python',
    resolved: 0,
    external: 0,
    failed: 0,
    skipped: 2,
    reason: 'lsp_not_found',
    message: 'pyright-langserver is not on PATH. Install it with "npm install -g pyright".',
  });
});

test("no server is taken from the repository's folders, not even through a link", async () => {
  const folder = repositoryWith(SHOP);
  const server = fakeServer('serve({ definition: total })', { folder });
  const links = folderWith();
  links.link('pyright-langserver', folder.path('bin/pyright-langserver'));
  const env = { ...server.env, PATH: `${links.root}:${server.env.PATH}` };
  expect((await reportOf({ env }, {}, folder)).reason).toBe('lsp_command_not_allowed');
  expect(server.pids()).toEqual([]);
});

test('a server gets no credentials, and does not start in the repository', async () => {
  const { env } = fakeServer(`serve({ definition() {
    throw { code: 1, message: [process.cwd() === __dirname, ...Object.keys(process.env).sort()].join() };
  } })`);
  expect(await reportOf({ env: { ...env, GITHUB_TOKEN: 'a' } })).toMatchObject({
    failed: 2,
    warning: 'true,HOME,PATH',
  });
});

test.each([
  [
    'exits at once',
    'console.error("error: no such tool\\n  at 1"); process.exit(3)',
    'code 3 (error: no such tool)',
  ],
  ['is some other program', 'console.log("Usage:\\r\\n\\r\\n"); stay()', 'not of the protocol'],
  ['refuses', 'serve({ initialize() { throw { code: 1, message: "No." }; } })', 'to start (No.)'],
  ['finds no definitions', 'serve({ initialize: () => ({}) })', 'does not find definitions'],
  ['is silent', 'process.stdout.write("Content-Length: 9\\r\\n\\r\\n{"); stay()', 'in 1 s', 1],
])('a server that %s fails the probe', async (...[, script, words, lspTimeout]) => {
  const server = fakeServer(script);
  expect(await reportOf(server, { lspTimeout })).toMatchObject({
    reason: 'lsp_probe_failed',
    message: expect.stringContaining(words),
    skipped: 2,
  });
  expect(await server.survivors()).toEqual([]);
});

test('what a server answered before it crashed is kept, and its helpers go with it', async () => {
  const server = fakeServer(`startHelper({ stdio: 'inherit' });
    serve({ definition(params) {
      if (params.position.line === 1) return total(params);
      process.kill(process.pid, 'SIGKILL');
    } })`);
  expect(await reportOf(server)).toMatchObject({
    resolved: 1,
    skipped: 1,
    reason: 'lsp_resolve_failed',
    message: 'pyright was killed by SIGKILL.',
  });
  expect([server.pids().length, await server.survivors()]).toEqual([2, []]);
});

test('a run that is out of time is continued by the next, with the calls never asked first', async () => {
  const folder = repositoryWith({
    'cart.py': SHOP['cart.py'],
    'a.py': 'def a(cart):\n    cart.total()\n',
    'b.py': 'def b(cart):\n    cart.total()\n',
  });
  const slow = fakeServer(`let asked = 0;
    serve({ definition: (params) => asked++ ? undefined : params.textDocument.uri.endsWith('a.py') ? null : total(params) })`);
  expect(await reportOf(slow, { lspTimeout: 2 }, folder)).toMatchObject({
    failed: 1,
    skipped: 1,
    reason: 'lsp_timeout',
  });
  expect(await reportOf(slow, { lspTimeout: 2 }, folder)).toMatchObject({ resolved: 1 });
  expect(await slow.survivors()).toEqual([]);
});

test('a question is repeated if the server asks for that, and nonsense is no answer', async () => {
  const server = fakeServer(`let asked = 0;
    const far = { line: 99, character: -1 };
    serve({ definition(params) {
      if (params.position.line === 2)
        return [1, { uri: 'untitled:a', range: total(params).range }, { ...total(params), range: { start: far, end: far } }];
      if (asked++ < 2) throw { code: -32801, message: 'Content modified.' };
      return total(params);
    } })`);
  expect(await reportOf(server)).toMatchObject({ resolved: 1, failed: 1, skipped: 0 });
});

(process.platform === 'linux' ? test : test.skip)(
  'a server that will not leave is killed, with a helper that has left its group',
  async () => {
    const server = fakeServer(`startHelper({ detached: true });
      serve({ definition: total, shutdown() {} })`);
    expect(await reportOf(server)).toMatchObject({ resolved: 2 });
    expect([server.pids().length, await server.survivors()]).toEqual([2, []]);
  },
);
