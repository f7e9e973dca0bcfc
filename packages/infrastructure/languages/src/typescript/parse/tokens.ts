/* Just enough of JavaScript's lexical grammar to step over a token. */

/** What a word means to the statement that it is in. */
export const VALUE = 0;
/** An operand follows: `new`, `typeof`. */
export const PREFIX = 1;
/** A statement or a whole expression follows: `do`, `yield`. */
const INTRODUCER = 2;
/** A condition in parentheses follows, and then a statement. */
export const LOOP = 3;
export const IF = 4;
export const ELSE = 5;
export const CASE = 6;
/** It stands between two operands: `in`, `as`. */
export const INFIX = 7;

const KEYWORDS: readonly (readonly [number, string])[] = [
  [PREFIX, 'abstract asserts async await default delete infer keyof new readonly return'],
  [PREFIX, 'throw typeof unique void'],
  [INFIX, 'as extends in instanceof is of satisfies'],
  [INTRODUCER, 'class do yield'],
  [LOOP, 'for while with'],
  [IF, 'if'],
  [ELSE, 'else'],
  [CASE, 'case'],
];

/** Keywords by their length and first letter, so that other words need no string of their own. */
const CANDIDATES: { word: string; role: number }[][] = [];
const LONGEST_KEYWORD = 10;
for (let slot = 0; slot < (LONGEST_KEYWORD + 1) * 32; slot++) CANDIDATES.push([]);
for (const [role, words] of KEYWORDS) {
  for (const word of words.split(' '))
    CANDIDATES[slotOf(word, 0, word.length)]?.push({ word, role });
}

function slotOf(text: string, start: number, end: number): number {
  return (end - start) * 32 + (text.charCodeAt(start) & 31);
}

export function roleOf(text: string, start: number, end: number): number {
  if (end - start > LONGEST_KEYWORD) return VALUE;
  const candidates = CANDIDATES[slotOf(text, start, end)] ?? [];
  for (let index = 0; index < candidates.length; index++) {
    const candidate = candidates[index];
    if (candidate && text.startsWith(candidate.word, start)) return candidate.role;
  }
  return VALUE;
}

const WORD_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w$#\\]/.test(String.fromCharCode(code))),
);

/** Numbers count as words. */
export function isWordCharacter(code: number): boolean {
  return code < 128 ? WORD_CHARACTERS[code] === 1 : !/\s/.test(String.fromCharCode(code));
}

export function endOfWord(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && isWordCharacter(text.charCodeAt(at))) at++;
  return at;
}

/** The offset after the next `mark`, or the end of the text. */
export function after(text: string, mark: string, from: number): number {
  const at = text.indexOf(mark, from);
  return at < 0 ? text.length : at + mark.length;
}

/** The offset of the next match of a global pattern of one character, or the end of the text. */
export function nextOf(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** Like `nextOf`, for a pattern that also matches a backslash, which escapes what follows it. */
export function nextUnescaped(text: string, pattern: RegExp, from: number): number {
  let at = nextOf(text, pattern, from);
  while (text[at] === '\\')
    at = nextOf(text, pattern, at + (text.startsWith('\r\n', at + 1) ? 3 : 2));
  return at;
}

const LINE_END = /[\n\r\u2028\u2029]/g;
const SINGLE_QUOTED_END = /['\\\n]/g;
const DOUBLE_QUOTED_END = /["\\\n]/g;
const REGEX_STOP = /[/[\\\n]/g;
const REGEX_CLASS_END = /[\]\\\n]/g;

export function endOfLine(text: string, start: number): number {
  return nextOf(text, LINE_END, start);
}

export function endOfString(text: string, start: number): number {
  const end = text[start] === '"' ? DOUBLE_QUOTED_END : SINGLE_QUOTED_END;
  return nextUnescaped(text, end, start + 1) + 1;
}

export function endOfRegex(text: string, start: number): number {
  let at = nextUnescaped(text, REGEX_STOP, start + 1);
  while (text[at] === '[')
    at = nextUnescaped(text, REGEX_STOP, nextUnescaped(text, REGEX_CLASS_END, at));
  return text[at] === '/' ? endOfWord(text, at) : at;
}
