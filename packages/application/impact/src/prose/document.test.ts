import { briefly, documentOf, folded, list, MAX_LENGTH, section } from './document.ts';

const items = (count, length) => Array.from({ length: count }, () => 'x'.repeat(length));

test('a section with nothing in it is left out', () => {
  expect(documentOf(['a', section('Empty', [list([], 3), ''])])).toBe('a\n');
});

test('folds shrink until the text fits', () => {
  const listed = (length) => documentOf([list(items(100, length), 2)]).match(/^- /gm).length;
  expect([listed(10), listed(2000), listed(10_000)]).toEqual([52, 12, 2]);
});

test('a block that cannot fit is left out, and the text says so', () => {
  expect(documentOf(['first', 'x'.repeat(MAX_LENGTH), 'last'])).toMatch(
    /^first\n\nlast\n\nSome parts are left out/,
  );
});

test('a brief fold counts what it leaves out', () => {
  expect(documentOf([briefly(2, [folded('Files', ['a', 'b', 'c'])])])).toContain(
    '- a\n- b\n\nAnd 1 more.',
  );
});
