import fc from 'fast-check';

/*
 * Random files and changes to them. There are few names, so that files often define, hide and lose
 * what others use. In a line, `$x` and `$y` stand for names and `$m` for a module.
 */

const tsconfig = (to) => [
  'tsconfig.json',
  JSON.stringify({ compilerOptions: { paths: { '@/*': [to] } } }),
];
const crate = (name, more = '') => `[package]\nname = "${name}"\nedition = "2021"\n${more}`;

export const LANGUAGES = {
  typescript: {
    paths: [
      'one.ts',
      'one.js',
      'two.ts',
      'lib.ts',
      'lib/index.ts',
      'lib/one.ts',
      'lib/two.test.ts',
    ],
    modules: ['./one', './two', './lib', './lib/one.js', '../one', '@/two', 'pkg'],
    lines: [
      "import { $x } from '$m';",
      "import { $x } from '$m'; export const $y = $x;",
      "import * as $x from '$m'; $x.$y().a().b(); new $x.$y().a();",
      "import $x from '$m'; $x().$y();",
      "export * from '$m';",
      "export { $x as $y } from '$m';",
      "const $x = require('$m'); module.exports = $x.$y;",
      'export default $x;',
      'export function $x() { return new $y(); }',
      'export function $x<T>(v: T): T; export function $x() {}',
      'export class $x extends $y { a() { return this.b(); } }',
      'export class $x { a(): $y {} b() { return this; } }',
      'export interface $x extends $y { b(): $y }',
      'export const $x = { ...$y, a: () => $y() };',
      "it('$x', () => { $x($y).a(); new $y().b().a(); });",
      'function ($x {',
      '',
    ],
    others: [
      tsconfig('./*'),
      tsconfig('./lib/*'),
      ['package.json', '{"name":"pkg","exports":"./two.ts","scripts":{"test":"node one.js"}}'],
      ['package.json', '{"name":"pkg","exports":"./lib/one.ts"}'],
      ['package.json', '{ broken'],
      ['README.md', '[one](one.ts) `lib/one.ts`\n::: app.one.a'],
      ['two.ts', '\0binary'],
    ],
  },
  python: {
    paths: [
      'one.py',
      'two.py',
      'conftest.py',
      'test_a.py',
      'app/__init__.py',
      'app/one.py',
      'app/sub/two.py',
    ],
    modules: ['one', 'two', 'app', 'app.one', '.', '.one', 'app.sub.two'],
    lines: [
      'from $m import $x',
      'from $m import one as $x',
      'from $m import *',
      'import app.one; app.one.$x().a(); app.sub.two.$y()',
      '__all__ = ["$x"]',
      '$x = $y',
      'def $x(): return $y()',
      'class $x($y):\n    def a(self): return super().a().b()',
      'class $x:\n    def a(self) -> "$y": ...\n    def b(self): self.c = $y(); return self.c',
      '@fixture\ndef $x(): return $y()',
      'def test_it($x): $x.a(); $y().b().a()',
      '',
    ],
    others: [['two.py', '\0binary']],
  },
  go: {
    paths: ['a.go', 'b_linux.go', 'b_windows.go', 'a_test.go', 'p/a.go', 'p/b.go', 'p/b_test.go'],
    modules: ['m', 'm/p', 'other/p'],
    heads: [
      'package p',
      'package p',
      'package p',
      'package p_test',
      '//go:build !linux\n\npackage p',
    ],
    lines: [
      'import q "$m"; func $x() q.$y { return q.$y().a() }',
      'import . "$m"',
      'import "$m"; var $x = p.$y()',
      'type $x struct { $y }',
      'type $x struct { b []$y }',
      'type $x $y',
      'type $x interface { a() $y }',
      'type $x interface { $y }',
      'func (r $x) a() $y { return r.b() }',
      'func (r *$x) $y() {}',
      'func $x() ($y, error) {}',
      'func TestIt(v $x) { v.a().a(); w, _ := $y(); w.a(); v.b[0].a(); v.$y() }',
      'func (',
      '',
    ],
    others: [
      ['go.mod', 'module m'],
      ['go.mod', 'module m\nreplace other/p => ./p'],
      ['p/go.mod', 'module other/p'],
      ['p/b.go', '\0binary'],
    ],
  },
  java: {
    paths: ['p/C.java', 'p/D.java', 'p/E.java', 'q/C.java', 'q/D.java', 'src/test/java/p/D.java'],
    modules: ['p', 'q'],
    heads: ['package p;', 'package p;', 'package q;'],
    lines: [
      'import $m.$x;',
      'import $m.*;',
      'import static $m.C.*;',
      'import static $m.D.$x;',
      'class $x extends $y { $y a() { return b().a(); } }',
      'class $x { static $y a(int i) {} $x a() {} $y b; class $y {} }',
      'class $x<T> implements $y { T b() {} void a($y v) { a(v); a(1).b.a(); } }',
      'interface $x { $y a($x v); }',
      'class T { @Test void t($x v) { v.a().a(w -> w.b()); new $y().a(v); a(1); } }',
      'class $x extends $y { $x() { $m.C.a().a(); } }',
      'class {',
      '',
    ],
    others: [['p/E.java', '\0binary']],
  },
  rust: {
    paths: [
      'src/lib.rs',
      'src/main.rs',
      'src/one.rs',
      'src/two.rs',
      'src/one/two.rs',
      'tests/t.rs',
      'dep/src/lib.rs',
    ],
    modules: ['crate', 'super', 'crate::one', 'two', 'dep', 'app'],
    heads: ['pub mod one; pub mod two;', 'pub mod two; use super::*;', 'use crate::*;', ''],
    lines: [
      '#[path = "two.rs"] mod one;',
      'pub use $m::$x;',
      'pub use $m::*;',
      'use $m::$x as $y;',
      'pub struct $x($y);',
      'pub enum $x { D($y) }',
      'pub trait $x { fn a(&self) -> $y { self.b() } }',
      'impl $x { pub fn a(&self) -> $y {} }',
      'impl $x for $y { fn b(&self) -> Self {} }',
      'impl<T> $x for T {}',
      'impl $x for str { fn a(&self) {} }',
      'pub fn $x() -> $y { $m::$y().a() }',
      'macro_rules! $x { () => { $m::$y() } }',
      'fn u(v: $x) { <$x as $y>::b(v).a(); $x!().a(); Some(v).map($y).unwrap().a(); }',
      '#[test] fn t(v: $x) { v.a().b().a(); v.0.a(); "".a(); $y!($y::a().b()); let $x::D(w) = v; w.a(); }',
      'fn (',
      '',
    ],
    others: [
      ['Cargo.toml', crate('app')],
      ['Cargo.toml', crate('app', '[dependencies]\ndep = { path = "dep" }')],
      ['dep/Cargo.toml', crate('dep')],
      ['src/two.rs', '\0binary'],
    ],
  },
};

const name = fc.constantFrom('a', 'b', 'C', 'D');

function lineIn({ lines, modules }) {
  return fc
    .tuple(fc.constantFrom(...lines), name, name, fc.constantFrom(...modules))
    .map(([line, x, y, from]) =>
      line.replaceAll('$x', x).replaceAll('$y', y).replaceAll('$m', from),
    );
}

/** As a path and a text. */
export function fileIn(language) {
  const { paths, heads = [''], others } = language;
  const text = fc
    .tuple(fc.constantFrom(...heads), fc.array(lineIn(language), { minLength: 2, maxLength: 6 }))
    .map(([head, lines]) => [head, ...lines].join('\n'));
  return fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...paths), text) },
    fc.constantFrom(...others),
  );
}

export function changeIn(language) {
  const source = fc.constantFrom(...language.paths);
  const path = fc.constantFrom(...language.paths, ...language.others.map(([each]) => each));
  return fc.oneof(
    { weight: 2, arbitrary: fc.record({ write: fileIn(language) }) },
    {
      weight: 6,
      arbitrary: fc.record({
        edit: source,
        at: fc.integer({ min: 1, max: 6 }),
        line: lineIn(language),
      }),
    },
    fc.record({ remove: path }),
    fc.record({ rename: path, to: path }),
    fc.record({ branch: fc.constantFrom('left', 'right') }),
  );
}
