import { withGraph } from '@codegenie/indexer';
import { openSurface } from '@codegenie/indexer/surface';
import { cleanEnv, folderWith } from '../../../test/support/repository.ts';
import { wire } from '../src/wiring.ts';

/** The public symbols, and the entry points that are no API, as `kind id`. */
async function surfaceOf(files) {
  const { portsForCall } = await wire({ root: folderWith(files).root, env: cleanEnv() });
  const { signal } = new AbortController();
  return withGraph(portsForCall(signal), signal, async (current) => {
    const { graph } = current;
    const { isPublic, entryKindOf } = await openSurface(current);
    const symbols = graph.paths.flatMap((path) => graph.symbolsIn(path).map(({ id }) => id));
    return {
      api: symbols.filter(isPublic),
      entries: [...graph.paths, ...symbols]
        .filter((id) => (entryKindOf(id) ?? 'api') !== 'api')
        .map((id) => `${entryKindOf(id)} ${id}`),
    };
  });
}

test('npm: what the exports of a published package lead to', async () => {
  const { api, entries } = await surfaceOf({
    'package.json': JSON.stringify({
      name: 'shop',
      exports: { '.': './dist/index.js', './rules/*': './dist/rules/*.js' },
      bin: { shop: 'dist/cli.js' },
    }),
    'src/index.ts': `export { Cart } from './cart'; export * from './tax';`,
    'src/cart.ts': `export class Cart { total() {} private round() {} }\nexport function inner() {}`,
    'src/tax.ts': 'export function tax() {}\nfunction rate() {}',
    'src/rules/a.ts': 'export function rule() {}',
    'src/cli.ts': 'export function run() {}',
    'src/cart.test.ts': `test('adds', () => {});`,
    'tool/package.json': '{ "name": "tool", "private": true }',
    'tool/index.js': 'export function tool() {}',
  });
  expect(api).toEqual([
    'src/cart.ts::Cart',
    'src/cart.ts::Cart.total',
    'src/rules/a.ts::rule',
    'src/tax.ts::tax',
  ]);
  expect(entries).toEqual(['bin src/cli.ts', 'test src/cart.test.ts::adds']);
});

test('npm: a module that is passed on as a whole', async () => {
  const { api } = await surfaceOf({
    'package.json': '{ "name": "shop" }',
    'index.js': `module.exports = require('./lib/shop');`,
    'lib/shop.js': 'exports.open = function () {};',
    'lib/other.js': 'exports.close = function () {};',
  });
  expect(api).toEqual(['lib/shop.js::open']);
});

test('Python: names with no underscore, and what a package passes on', async () => {
  const { api, entries } = await surfaceOf({
    'pyproject.toml':
      '[build-system]\nbuild-backend = "x"\n[project]\nname = "shop"\n[project.scripts]\nshop = "shop._cli:run"\n',
    'shop/__init__.py': 'from ._cart import Cart\n',
    'shop/_cart.py':
      'class Cart:\n  def total(self): pass\n  def _round(self): pass\ndef inner(): pass\n',
    'shop/_cli.py': 'def run(): pass\n',
    'shop/tax.py': '__all__ = ["tax"]\ndef tax(): pass\ndef rate(): pass\n',
    'scripts/release.py': 'def main(): pass\nif __name__ == "__main__":\n  main()\n',
  });
  expect(api).toEqual(['shop/_cart.py::Cart', 'shop/_cart.py::Cart.total', 'shop/tax.py::tax']);
  expect(entries).toEqual(['main scripts/release.py', 'bin shop/_cli.py::run']);
});

test('Go: what is exported, outside internal and main', async () => {
  const { api, entries } = await surfaceOf({
    'go.mod': 'module shop\n',
    'cart.go': 'package shop\ntype Cart struct{}\ntype line struct{}\n',
    'total.go': 'package shop\nfunc (c Cart) Total() {}\nfunc (l line) Total() {}\n',
    'internal/tax/tax.go': 'package tax\nfunc Tax() {}\n',
    'cmd/main.go': 'package main\nfunc Run() {}\nfunc main() {}\n',
  });
  expect(api).toEqual(['cart.go::Cart', 'total.go::Cart.Total']);
  expect(entries).toEqual(['main cmd/main.go::main']);
});

test('Rust: what is pub all the way from a library', async () => {
  const { api, entries } = await surfaceOf({
    'Cargo.toml': '[package]\nname = "shop"\n',
    'src/lib.rs': 'pub mod tax;\nmod cart;\nmod more;\npub use cart::Cart;\n',
    'src/cart.rs': 'pub struct Cart;\npub fn inner() {}\n',
    'src/more.rs': 'use crate::Cart;\nimpl Cart { pub fn total(&self) {} fn round(&self) {} }\n',
    'src/tax.rs': 'pub fn tax() {}\npub(crate) fn rate() {}\n',
    'src/main.rs': 'pub fn run() {}\nfn main() {}\n',
  });
  expect(api).toEqual(['src/cart.rs::Cart', 'src/more.rs::Cart.total', 'src/tax.rs::tax']);
  expect(entries).toEqual(['bin src/main.rs::main']);
});

test('Java: what is public in a module that is no application', async () => {
  const { api, entries } = await surfaceOf({
    'lib/src/main/java/a/Cart.java':
      'package a; public class Cart { public void total() {} void round() {} }',
    'app/src/main/java/b/App.java':
      'package b; public class App { public static void main(String[] args) {} }',
  });
  expect(api).toEqual([
    'lib/src/main/java/a/Cart.java::Cart',
    'lib/src/main/java/a/Cart.java::Cart.total',
  ]);
  expect(entries).toEqual(['main app/src/main/java/b/App.java::App.main']);
});

test('npm: the types that are declared beside an entry in JavaScript', async () => {
  const { api } = await surfaceOf({
    'package.json': '{ "name": "shop", "main": "shop.js", "types": "shop.d.ts" }',
    'shop.js': 'module.exports = function shop() {};',
    'shop.d.ts': `import { Reply } from './types/reply';
declare namespace shop { export interface Options {} export type { Reply }; }
export = shop;`,
    'types/reply.d.ts': 'export interface Reply {}\nexport interface Inner {}',
  });
  expect(api).toEqual([
    'shop.d.ts::shop',
    'shop.d.ts::shop.Options',
    'shop.js::shop',
    'types/reply.d.ts::Reply',
  ]);
});
