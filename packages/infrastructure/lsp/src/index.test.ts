import { fakeServer } from '../../../../test/support/fake-server.ts';
import { folderWith } from '../../../../test/support/repository.ts';
import { languageServers } from './index.ts';
import { gopls } from './servers/gopls.ts';
import { pyright } from './servers/pyright.ts';
import { rustAnalyzer } from './servers/rust-analyzer.ts';
import { typescriptLanguageServer as typescript } from './servers/typescript.ts';

async function ask(name, script) {
  const { root } = folderWith();
  const { env } = fakeServer(script, { name });
  const server = languageServers({ root, repository: root, env }).find((one) => one.name === name);
  const answers = [];
  const outcome = await server.findDefinitions({
    questions: new Map([['main', [{ line: 1, column: 1 }]]]),
    readText: async () => 'class Cart:\n    def total(self): ...',
    onAnswer: (_, definitions) => answers.push(definitions),
    timeoutSeconds: 30,
    signal: new AbortController().signal,
  });
  return { answers, ...outcome };
}

const loading = (status) => `let isLoaded = false;
  const say = (params) => send({ method: 'experimental/serverStatus', params });
  serve({
    initialized() {
      say({ health: 'ok', quiescent: false });
      setTimeout(() => say({ ...${JSON.stringify(status)}, quiescent: (isLoaded = true) }), 200);
    },
    definition: (params) => (isLoaded ? total(params) : []),
  })`;

test('rust-analyzer is asked only once it has loaded the project', async () => {
  expect(await ask('rust-analyzer', loading({ health: 'warning', message: 'No\nstd.' }))).toEqual({
    answers: [[{ path: 'cart.py', line: 2, column: 9, name: 'total' }]],
    warning: 'No std.',
  });
  expect(await ask('rust-analyzer', loading({ health: 'error', message: 'No cargo.' }))).toEqual({
    answers: [],
    failure: {
      reason: 'lsp_resolve_failed',
      message: 'rust-analyzer cannot load the project (No cargo.).',
    },
  });
});

test('the death of tsserver is a crash, though the server around it lives on', async () => {
  const script = `serve({ definition() {
    const message = '[lspserver] [tsclient] [tsserver] Exited. Code: null. Signal: SIGABRT';
    send({ method: 'window/logMessage', params: { type: 1, message } });
    return [];
  } })`;
  expect(await ask('typescript-language-server', script)).toMatchObject({
    answers: [],
    failure: { reason: 'lsp_resolve_failed' },
  });
});

test('gopls has failed if it gives only errors, and its log says why', async () => {
  const script = `serve({ definition() {
    const message = 'initial workspace load failed: err: exit status 1: stderr: go: no module\\n';
    send({ method: 'window/logMessage', params: { type: 1, message } });
    throw { code: 0, message: 'no package metadata for file' };
  } })`;
  expect(await ask('gopls', script)).toMatchObject({
    failure: { reason: 'lsp_resolve_failed' },
    warning: 'go: no module',
  });
});

test.each([
  ['/lib/node_modules/typescript/lib/lib.es5.d.ts', 'builtin', typescript],
  ['/node_modules/.pnpm/zod@4.0.0/node_modules/zod/index.d.ts', 'npm:zod', typescript],
  ['/node_modules/@types/babel__core/index.d.ts', 'npm:@babel/core', typescript],
  ['/node_modules/@types/node/fs/promises.d.ts', 'node:fs', typescript],
  ['/packages/ui/dist/index.d.ts', undefined, typescript],
  ['/pyright/dist/typeshed-fallback/stdlib/builtins.pyi', 'builtin', pyright],
  ['/pyright/dist/typeshed-fallback/stubs/PyYAML/yaml/error.pyi', 'python:yaml', pyright],
  ['/.venv/lib/python3.12/site-packages/click/core.py', 'python:click', pyright],
  ['/usr/lib/python3.12/json/decoder.py', 'python:json', pyright],
  ['/build/shop/cart.py', undefined, pyright],
  ['/usr/local/go/src/net/http/server.go', 'go:net/http', gopls],
  ['/go/pkg/mod/golang.org/toolchain@v0.0.1-go1.25.0/src/fmt/print.go', 'go:fmt', gopls],
  [
    '/go/pkg/mod/github.com/!burnt!sushi/toml@v1.4.0/a/b.go',
    'go:github.com/BurntSushi/toml',
    gopls,
  ],
  ['/src/generated/api.go', undefined, gopls],
  ['/lib/rustlib/src/rust/library/core/src/option.rs', 'rust:std', rustAnalyzer],
  ['/.cargo/registry/src/index-1/sha-1-0.10.1/src/lib.rs', 'cargo:sha-1', rustAnalyzer],
  ['/target/debug/build/shop-1/out/api.rs', undefined, rustAnalyzer],
])('%s is in %s', (path, id, profile) => {
  expect(profile.packageAt(path)).toBe(id);
});
