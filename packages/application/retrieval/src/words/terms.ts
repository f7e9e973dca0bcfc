import { partsOfName } from '@codegenie/graph/words';
import { stem } from 'porter2';

const WORD = /[\p{L}\p{N}\p{M}_]+/gu;

/** Scripts that put no space between words. Korean does, but joins particles to them. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

/** Anything longer is data. */
const MAX_WORD_LENGTH = 80;

export function wordsOf(text: string): string[] {
  return text.match(/[^\0-\x7f]/.test(text) ? WORD : /\w+/g) ?? [];
}

/** The stem of each part of a word, and then that of the whole: `parseURLs` gives `pars`, `url` and `parseurl`. */
export function termsOfWord(word: string): string[] {
  if (/^\w*$/.test(word)) return termsOfParts(partsOfName(word));
  const plain = withoutAccents(word);
  return [
    ...plain.split(UNSPACED).flatMap((rest) => termsOfParts(partsOfName(rest))),
    ...(plain.match(UNSPACED) ?? []).flatMap(signsAndPairsOf),
  ];
}

export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap(termsOfWord);
}

/** A name whatever its case and its separators, so that `cart total` is `cartTotal`. */
export function spellingOf(name: string): string {
  return wordsOf(name.normalize('NFKC')).join('').replaceAll('_', '').toLowerCase();
}

function termsOfParts(parts: readonly string[]): string[] {
  const whole = parts.join('');
  if (whole.length > MAX_WORD_LENGTH) return [];
  const all = parts.length > 1 ? [...parts, whole] : parts;
  return all.filter(({ length }) => length > 1).map((part) => stem(part.toLowerCase()));
}

function signsAndPairsOf(run: string): string[] {
  const signs = [...run];
  return [...signs, ...signs.slice(1).map((sign, at) => signs[at] + sign)];
}

/** In other scripts a mark makes another letter. */
function withoutAccents(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '')
    .normalize('NFC');
}
