import { shapeOf } from '@codegenie/graph';
import { go } from './go/language.ts';
import { java } from './java/language.ts';
import { python } from './python/language.ts';
import { rust } from './rust/language.ts';

function areAlike(path, before, after) {
  const { rules } = [go, java, python, rust].find((language) => language.dialectOf(path));
  const shape = (signature) => shapeOf({ kind: 'method', signature }, rules);
  return shape(before) === shape(after);
}

test.each([
  ['a.go', 'func (m *Mux) Set(key, value string)', 'func (mx *Mux) Set(k string, v string)'],
  ['a.go', 'func F() func(next http.Handler) error', 'func F() func(http.Handler) error'],
  ['a.rs', 'fn f(mut a: u8, b: Vec<u8>)', 'fn f(x: u8, _b: Vec<u8>)'],
  ['A.java', 'void f(List<A> all, int... rest)', 'void f(List<A> items, int... more)'],
])('in %s, `%s` is `%s` to a caller', (...given) => {
  expect(areAlike(...given)).toBe(true);
});

test.each([
  ['a.go', 'func F(a, b int)', 'func F(a int)'],
  ['a.go', 'func F() (chan int, error)', 'func F() (int, error)'],
  ['a.go', 'func F(a Pair[int, A])', 'func F(a Pair[int, B])'],
  ['a.rs', 'fn f(a: u8)', 'fn f(a: &u8)'],
  ['A.java', 'void f(Map<? extends A, C> a)', 'void f(Map<? extends B, C> a)'],
  ['A.java', 'void f(Map<A, B> a) throws C, E', 'void f(Map<A, B> a) throws D, E'],
  ['a.py', 'def f(a)', 'def f(b)'],
])('in %s, `%s` is not `%s`', (...given) => {
  expect(areAlike(...given)).toBe(false);
});
