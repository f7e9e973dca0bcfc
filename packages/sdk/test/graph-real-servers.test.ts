import { delimiter } from 'node:path';
import { inCheckout } from '../../../test/support/programs.ts';
import { cleanEnv, folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

const env = {
  ...cleanEnv(),
  PATH: [inCheckout('node_modules/.bin'), process.env.PATH].join(delimiter),
};
const BOM = '\uFEFF';
const ODD = 'a b#c%20?é[1]';

/** Builds with the real servers, in a folder whose name a URI has to escape. */
async function built(files) {
  const inside = Object.entries(files).map(([path, text]) => [`${ODD}/${path}`, text]);
  const root = folderWith(Object.fromEntries(inside)).path(ODD);
  const repo = await open({ root }, { env });
  const before = await repo.graphBuild();
  const after = await repo.graphBuild({ lsp: true });
  const { edges } = await repo.graphExport();
  const added = edges
    .filter(({ kind, server }) => server && kind === 'calls')
    .map(({ line, to, evidence }) => `${line} ${to} ${evidence}`);
  return { repo, before, after, added };
}

test('typescript-language-server resolves what takes a compiler', async () => {
  const { repo, before, after, added } = await built({
    'tsconfig.json': { compilerOptions: { strict: true, lib: ['es2020'], types: [] } },
    // The server would take this for its compiler, if it were let.
    'node_modules/typescript/package.json': { version: '5.9.0' },
    'node_modules/typescript/lib/tsserver.js': 'process.exit(1)',
    '.gitignore': 'node_modules',
    'node_modules/bank/index.d.ts': 'export declare function account(): { total(): number };',
    '(é) #1.ts': `${BOM}export class Cart { total() { return 1; } items = 1; }
/* \u2028 */ export class Gift { /* 🎁 */ total() { return 0; } trim() {} }
export type Opened<T> = T extends { inside: infer Item } ? Item : never;
export declare function unbox<T>(box: T): Opened<T>;
`,
    'pay.ts': [
      `${BOM}import { Cart, Gift, unbox } from './(é) #1'; unbox({ inside: new Cart() }).total();`,
      "import { account } from 'bank';",
      'export function pay(either: Cart | Gift, total: () => void, unknown: any) {',
      "  '🎁🎁\u2028'; unbox({ inside: new Gift() }).total();",
      '  unbox({ inside: either }).total();',
      "  unbox({ inside: 'text' }).trim();",
      '  unbox({ inside: account() }).total();',
      '  total();',
      '  unknown.total();',
      '}',
    ].join('\r\n'),
  });
  expect(added).toEqual([
    '1 (é) #1.ts::Cart.total lsp',
    '4 (é) #1.ts::Gift.total lsp',
    '5 (é) #1.ts::Cart.total alternative',
    '5 (é) #1.ts::Gift.total alternative',
  ]);
  expect(after.lsp).toEqual([
    {
      server: 'typescript-language-server',
      language: 'typescript',
      resolved: 3,
      external: 2,
      failed: 2,
      skipped: 0,
    },
  ]);
  expect([before.calls.unresolved, after.calls.unresolved]).toEqual([7, 2]);
  const { steps } = await repo.graphFlow({ symbol: 'pay', depth: 1 });
  expect(steps.filter(({ server, to }) => server && !to)).toMatchObject([
    { name: 'trim', external: 'builtin' },
    { name: 'total', external: 'npm:bank' },
  ]);
});

test('pyright resolves what takes a type checker', async () => {
  const { repo, after, added } = await built({
    'café.py': `${BOM}class Cart:\r\n    def total(self): ...\r\n    def exists(self): ...\r\n`,
    'sums.py': `${BOM}def total(): ...\n`,
    'pay.py': [
      'import pathlib, sums; from café import Cart',
      'def same(it): return it',
      'def pay(unknown, total):',
      '    "🎁🎁"; same(Cart()).total()',
      '    same(sums).total()',
      '    same(pathlib.Path()).exists()',
      '    unknown.total()',
      '    total()',
    ].join('\r\n'),
  });
  expect(added).toEqual(['4 café.py::Cart.total lsp', '5 sums.py::total lsp']);
  expect(after.lsp).toEqual([
    { server: 'pyright', language: 'python', resolved: 2, external: 1, failed: 2, skipped: 0 },
  ]);
  const { steps } = await repo.graphFlow({ symbol: 'pay.py::pay', depth: 1 });
  expect(steps.find(({ name }) => name === 'exists').external).toBe('python:pathlib');
});
