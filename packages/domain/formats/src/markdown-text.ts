/*
 * Text of the repository enters Markdown only through these. A backslash would not do, since GitHub
 * finds mentions, references and emoji after it has read the Markdown. It leaves only code alone.
 */

/* Judgments. */
const MAX_NAME_LENGTH = 160;
const MAX_PROSE_LENGTH = 400;

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const PUNCTUATED = /^(["(]*)(.*?)([.,;:?)"]*)$/;
const PLAIN_WORD = /^(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,3}(?:,\d{3})*%?|\d{1,6})$/u;
/** A name in camel case, or what GitHub would take for a commit. */
const CODE_WORD = /^\p{Ll}+\p{Lu}|(?:^|\P{L})[a-f]{7,}(?:$|\P{L})/u;

/** A name as a code span. Of a very long one, only the end. */
export function code(name: string): string {
  const signs = [...oneLine(name)];
  return codeSpan(
    signs.length > MAX_NAME_LENGTH
      ? `…${signs.slice(1 - MAX_NAME_LENGTH).join('')}`
      : signs.join(''),
  );
}

/** All of a text that is already one line. */
export function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const blank = /^[ `]|[ `]$/.test(text) ? ' ' : '';
  return `${fence}${blank}${text || ' '}${blank}${fence}`;
}

/** A sentence that may have names in it. Whatever is not a plain word is set as code. */
export function prose(text: string): string {
  const words = clipped(oneLine(text), MAX_PROSE_LENGTH).match(/["(]*`[^`]+`\S*|\S+/g) ?? [];
  // At the start of a line, a number and a dot would open a list.
  return words
    .map(wordOf)
    .join(' ')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

export function codeBlock(language: string, lines: readonly string[]): string {
  const text = lines.map((line) => line.split('\t').map(oneLine).join('\t')).join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Each text under its heading, in Markdown. An empty one is left out. */
export function sections(parts: Readonly<Record<string, string | undefined | false>>): string {
  return Object.entries(parts)
    .flatMap(([heading, text]) => (text ? [`## ${heading}\n\n${text}`] : []))
    .join('\n\n');
}

/** The items are Markdown already. `mark` is `- [ ]` for a list of tasks. */
export function bullets(items: readonly string[], mark = '-'): string {
  return items.map((item) => `${mark} ${item.replace(/\n(?=.)/g, '\n  ')}`).join('\n');
}

export function placeOf({
  path,
  line,
}: {
  readonly path: string;
  readonly line?: number | undefined;
}): string {
  return code(line ? `${path}:${line}` : path);
}

/** A member goes without saying if its class is named. */
export function namesOf(names: readonly string[], limit: number): string {
  const all = new Set(names.map(plainName));
  const outermost = [...all].filter((name) => !all.has(name.replace(/\.?[^.]*$/, '')));
  return series(outermost.map(code), limit);
}

/** Without the number that tells namesakes apart, which means nothing to a reader. A title keeps its ` #12`. */
export function plainName(name: string): string {
  return name.replace(/(?<! )#\d+$/, '');
}

export function clipped(text: string, length: number): string {
  const signs = [...text];
  return signs.length > length ? `${signs.slice(0, length - 1).join('')}…` : text;
}

/** `a`, `a and b`, `a, b and c`, or `a, b and 5 more`. */
export function series(parts: readonly string[], limit = Infinity): string {
  const said =
    parts.length > limit + 1 ? [...parts.slice(0, limit), `${parts.length - limit} more`] : parts;
  return said.length > 1 ? `${said.slice(0, -1).join(', ')} and ${said.at(-1)}` : said.join('');
}

function wordOf(word: string): string {
  const [, lead = '', core = '', end = ''] = PUNCTUATED.exec(word) ?? [];
  if (PLAIN_WORD.test(core) && !CODE_WORD.test(core)) return word;
  if (core === '') return code(word);
  // The brackets of a call, or of a scope as in `fix(router):`, stay together.
  const [, closing = '', rest = ''] = (core.includes('(') && /^(\)*)(.*)/.exec(end)) || [
    '',
    '',
    end,
  ];
  return `${lead}${code(core.replace(/^`([^`]+)`$/, '$1') + closing)}${rest}`;
}

export function oneLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(UNPRINTABLE, '\uFFFD');
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}
