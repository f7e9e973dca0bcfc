import { partsOfName, wordsOf } from './words.ts';

test.each([
  ['HTMLParser_v2', 'HTML Parser v 2', 'html parser v2'],
  ['parseURLsOf', 'parse URLs Of', 'parse urls of'],
  ['größeÄndern-2', 'größe Ändern 2', 'größe ändern'],
])('%s is split', (name, parts, words) => {
  expect([partsOfName(name).join(' '), wordsOf(name).join(' ')]).toEqual([parts, words]);
});
