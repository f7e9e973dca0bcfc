import { folderWith } from '../../../../test/support/repository.ts';
import { readUserText } from './user-text.ts';

const read = (file, options) => readUserText(folderWith({ file }).path('file'), options);

test.each([
  ['a byte order mark and CRLF', '\uFEFFa\r\né'],
  ['CR', 'a\ré'],
  ['UTF-16', Buffer.from('\uFEFFa\r\né', 'utf16le')],
])('%s is read', (_, saved) => expect(read(saved)).toBe('a\né'));

test.each([
  [':1: has NUL bytes', Buffer.from('a\nb', 'utf16le')],
  [':2: has NUL bytes', 'a\n\0\0\0'],
  [':2: has bytes of another encoding', Buffer.from('a\n# é', 'latin1')],
])('a file is refused with %s', (message, saved) => expect(() => read(saved)).toThrow(message));

test('a comment may have any encoding, and a text the replacement character', () => {
  expect(read(Buffer.from('a # é', 'latin1'), { hasComments: true })).toMatch(/^a #/);
  expect(read('\uFFFD')).toBe('\uFFFD');
});

test('a broken link on the way is not taken for an absent file', () => {
  const folder = folderWith({ plain: '' });
  folder.link('link', 'gone');
  for (const path of ['gone/a', 'plain/a']) expect(readUserText(folder.path(path))).toBeUndefined();
  for (const path of ['link', 'link/a'])
    expect(() => readUserText(folder.path(path))).toThrow('link: is a link to nowhere');
});
