import { kindNameOf } from './kind-names.ts';

test.each([
  ['class', 'type Mux struct', 'struct'],
  ['class', 'Pair[K comparable, V any] struct', 'struct'],
  ['class', 'pub(crate) struct Nest<S>', 'struct'],
  ['class', 'public final record Point(int x)', 'record'],
  ['class', 'class struct', 'class'],
  ['interface', 'pub unsafe trait Send', 'trait'],
  ['function', 'macro_rules! tap', 'macro'],
  ['field', 'options struct', 'field'],
])('the %s `%s` is told as a %s', (kind, signature, name) => {
  expect(kindNameOf({ kind, signature })).toBe(name);
});
