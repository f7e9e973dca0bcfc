import { besideTests, kindNameOf } from './labels.ts';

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

test('a test stands for the functions inside it', () => {
  const callers = ['a.go::TestA', 'a.go::TestA.ping', 'a.go::TestAll.ping', 'a.go::big'];
  expect(
    besideTests(
      callers.map((id) => ({ id })),
      [{ id: 'a.go::TestA', kind: 'test' }],
    ),
  ).toEqual([{ id: 'a.go::TestAll.ping' }, { id: 'a.go::big' }]);
});
