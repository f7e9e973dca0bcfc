import { readGoal } from './goal.ts';

const framesOf = (text) =>
  readGoal(`Fails\n${text}`).places.map(
    ({ path, line, frame }) => `${frame?.depth} ${path}:${line} ${frame?.name}`,
  );

test.each([
  [
    'Python',
    '  File "C:\\env\\shop\\cart.py", line 4, in total\n    x()\n  File "shop/tax.py", line 9, in rate',
    ['0 shop/tax.py:9 rate', '1 /env/shop/cart.py:4 total'],
  ],
  [
    'Node',
    '    at Cart.total (/app/src/cart.ts:4:2)\n    at /app/src/main.ts:9:1',
    ['0 /app/src/cart.ts:4 total', '1 /app/src/main.ts:9 '],
  ],
  ['Java', '\tat com.shop.Cart.total(Cart.java:4)', ['0 com/shop/Cart.java:4 total']],
  ['Go', 'main.total()\n\t/app/shop/cart.go:4 +0x1d', ['0 /app/shop/cart.go:4 ']],
  ['Rust', "thread 'main' panicked at src/cart.rs:4:5:", ['0 src/cart.rs:4 ']],
  [
    'a link',
    'See https://host.test/shop/blob/main/src/cart.ts#L4.',
    ['undefined //host.test/shop/blob/main/src/cart.ts:4 undefined'],
  ],
])('finds the places in a trace of %s', (_, text, places) => {
  expect(framesOf(text)).toEqual(places);
});

test('tells names from words, and finds messages', () => {
  const { names, messages, whole } = readGoal(
    'Cart.total is wrong\n<!-- Describe the bug -->\nIt says "no such price list".\nValueError: rate must be positive',
  );
  expect(
    names.filter(({ likeness }) => likeness === 1).map(({ name, owner }) => [owner, name]),
  ).toEqual([
    [undefined, 'Cart'],
    ['Cart', 'total'],
    [undefined, 'ValueError'],
  ]);
  expect(messages).toEqual(['no such price list', 'rate must be positive']);
  expect(whole.has('bug')).toBe(false);
});
