import { lazy } from '@codegenie/contracts';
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

/** Of a string that is one word, in a file that looks members up by their names. */
export function wordKeyOf(word: string): Key {
  return keyIn(10, word);
}

/** Between like quotes: one word, or a line that has a slash, such as a command. Punctuation follows a quote that closes. */
const QUOTED =
  /(["'`])(?![,;)\]}]|:[[({])(?:[^"'`\s\\]{2,200}|(?=[^"'`\n/]{0,80}\/)[^"'`\n]{3,300})\1/g;
const COMMENT_LINE = /^\s*(?:\/?\*|# |\/\/)/;
const COMPUTED = /[*?{}%<>[\]$]/;
const DOTTED = /^[\w.:-]+[.:](?:[{%$]|\w*$)/;

/** A relative path, or one with an ending or with dots, is a name wherever it stands. */
const PLAINLY_A_NAME = /^\.\.?\/\S*$|^[^\s]*[\w*}][.:][\w{$%*]\S*$/;
/** So is a path of plain names, such as the view `owners/list`. A URL's path starts with a slash. */
const PLAIN_PATH = /^[\w-]+(?:\/[\w-]+)+$/;
/** Any other string is one only beside a sign of that. */
const ABOUT_FILES =
  /path|dir|folder|file|root|join|resolve|read|open|glob|walk|load|require\(|import|include|exec|spawn|fork|subprocess|\b(?:run|call|output)\(\s*[[(]|fixture|template|resource|testdata|\s\/\s|["']-m["']|Command::new|cargo_bin|\.args?\(/i;
/** The first word of a call's string, which is a program if the call takes a line for a shell. */
const FIRST_WORD = /\(f?["'`](?:npx )?([\w-]+) /g;
const TAKES_LINE =
  /(?:\bexec(?:Sync|Async|aCommand(?:Sync)?)?|\.system|subprocess\.\w+|shlex\.split)$/;
/** Spring puts these before the path of a resource. */
const RESOURCE_PREFIX = /^(?:optional:)?(?:classpath\*?|file):/;
const REFLECTS =
  /getattr|\w\]\(|["']\]|spyOn|patch\.object|usefixtures|getfixturevalue|MethodByName|Method(?:Source)?\(/;

/** Before bytes, and before the key of a dictionary other than `vars(a)` and `a.__dict__`. */
const DATA_LEAD = /(?:\bb|[a-z\d\]](?:\[|\.get\())$/;

/** A judgment: how far from a string a sign of its meaning is looked for. */
const NEAR = 80;
/** Enough for the longest name in `TAKES_LINE`. */
const CALLEE = 28;

/** A key and a line for each. */
export function quotesIn(
  text: string,
  lines: Lines,
  specifiers: ReadonlySet<string>,
  keysAreMembers: boolean,
): number[] {
  const quotes: number[] = [];
  const reflects = lazy(() => REFLECTS.test(text));
  let line = 0;
  const add = (key: Key): void => void quotes.push(key, line);
  for (const { 0: quoted, index } of text.matchAll(QUOTED)) {
    const content = quoted.slice(1, -1).replace(RESOURCE_PREFIX, '');
    if (specifiers.has(content) || content.includes('://')) continue;
    line = lines.lineAt(index);
    const before = text.slice(index - Math.min(NEAR, lines.columnAt(index, line) - 1), index);
    if (isIdle(quoted, before)) continue;
    if (mayBeMember(content, before, keysAreMembers) && reflects()) add(wordKeyOf(content));
    // An argument on a line of its own has its call above.
    const lead = before.trim() === '' ? text.slice(Math.max(0, index - NEAR), index) : before;
    if (
      PLAINLY_A_NAME.test(content) ||
      PLAIN_PATH.test(content) ||
      ABOUT_FILES.test(lead + content)
    )
      addPath(content, add);
  }
  addPrograms(text, lines, quotes);
  return quotes;
}

/** Those that lines for a shell start, such as `execSync('shop build')`. */
function addPrograms(text: string, lines: Lines, quotes: number[]): void {
  for (const { 1: word = '', index } of text.matchAll(FIRST_WORD))
    if (TAKES_LINE.test(text.slice(Math.max(0, index - CALLEE), index)))
      quotes.push(quoteKeyOf(word), lines.lineAt(index));
}

function mayBeMember(content: string, before: string, keysAreMembers: boolean): boolean {
  return /^[\w$-]+$/.test(content) && (keysAreMembers || !DATA_LEAD.test(before.slice(-6)));
}

/** In a comment, only for a checker, or in prose that sets code off by backticks. */
function isIdle(quoted: string, before: string): boolean {
  return (
    COMMENT_LINE.test(before) ||
    before.endsWith('declare module ') ||
    (quoted[0] === '`' && (before.endsWith('`') || !/[/$]/.test(quoted)))
  );
}

function addPath(content: string, add: (key: Key) => void): void {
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
