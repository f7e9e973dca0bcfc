import { cutTo, withoutMiddle } from './shortening.ts';

test('a cut leaves no half of a character', () => {
  expect(cutTo('ab😀c', 3)).toBe('ab…');
  expect(cutTo('ab😀', 4)).toBe('ab😀');
  expect(withoutMiddle('a😀-😀b', 4)).toBe('a\n[…]\nb');
});
