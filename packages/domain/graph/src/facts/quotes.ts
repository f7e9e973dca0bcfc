import { type Key, keyIn } from '../keys.ts';
import type { Lines } from './lines.ts';

/*
 * Code also reaches files and symbols by their names in strings: `fixtures/a.json`, `./rules/${name}`,
 * `shop.cart.Cart`. Only a hash of each string's last two names is kept, so no secret is.
 */

/** Of a string that ends in a name, after the one `before` if it has more. */
export function quoteKeyOf(name: string, before = ''): Key {
  return keyIn(keyIn(8, before), name);
}

/** Of a string that goes on from a folder with a wildcard or a computed part. */
export function patternKeyOf(folder: string, before = ''): Key {
  return keyIn(keyIn(9, before), folder);
}

/** Between like quotes: one word, or a line that has a slash, such as a command. */
const QUOTED = /(["'`])(?:[^"'`\s\\]{2,200}|(?=[^"'`\n/]{0,80}\/)[^"'`\n]{3,300})\1/g;
const COMMENT_LINE = /[ \t]*(?:\/?\*|# |\/\/)/y;
const COMPUTED = /[*?{}%<>[\]$]/;
const DOTTED = /^[\w.:]+[.:](?:[{%$]|\w*$)/;

/** A judgment: enough for the functions that may use one file, and few for a word that is everywhere. */
const MAX_LINES = 8;

/** A key and a line for each. Where a key has too many lines, its last is 0, which stands for the file. */
export function quotesIn(text: string, lines: Lines, specifiers: ReadonlySet<string>): number[] {
  const quotes: number[] = [];
  const counts = new Map<Key, number>();
  let offset = 0;
  const add = (key: Key): void => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    if (count <= MAX_LINES) quotes.push(key, count < MAX_LINES ? lines.lineAt(offset) : 0);
  };
  QUOTED.lastIndex = 0;
  for (let found = QUOTED.exec(text); found; found = QUOTED.exec(text)) {
    const content = found[0].slice(1, -1);
    offset = found.index;
    if (specifiers.has(content) || content.includes('://')) continue;
    // In prose, code is set off by backticks.
    const isProse = found[0][0] === '`' && (text[offset - 1] === '`' || !/[/$]/.test(content));
    COMMENT_LINE.lastIndex = offset - lines.columnAt(offset, lines.lineAt(offset)) + 1;
    if (!isProse && !COMMENT_LINE.test(text)) addString(content, add);
  }
  return quotes;
}

function addString(content: string, add: (key: Key) => void): void {
  if (content.includes('/')) {
    for (const word of content.split(/[\s=]/))
      if (word.includes('/')) addNames(word.split('/'), add);
    return;
  }
  if (!COMPUTED.test(content)) add(quoteKeyOf(content));
  if (DOTTED.test(content)) addNames(content.split(/[.:]/), add);
}

/** Each run of literal names gives a key. A last slash or dot is to be followed by something. */
function addNames(names: readonly string[], add: (key: Key) => void): void {
  let [before, last] = ['', ''];
  for (const [at, name] of names.entries()) {
    const isOpen = COMPUTED.test(name) || (name === '' && at === names.length - 1);
    if (isOpen && last) add(patternKeyOf(last, before));
    [before, last] = isOpen || /^\.{0,2}$/.test(name) ? ['', ''] : [last, name];
  }
  if (last) add(quoteKeyOf(last, before));
}
