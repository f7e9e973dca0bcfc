import { lazy } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';

/** `URLs`, `HTTP` in `HTTPServer`, or `Server`. The search index is made of what these match. */
const LETTERS = String.raw`\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+`;
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const anyPart = lazy(() => new RegExp(String.raw`${LETTERS}|\p{N}+`, 'gu'));
const numberedWord = lazy(() => new RegExp(String.raw`(?=\p{L})(?:${LETTERS})\p{N}*`, 'gu'));

/** A file's name without its extensions. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\..*/s, '');
}

/** As they are written: `HTMLParser_v2` has `HTML`, `Parser`, `v` and `2`. */
export function partsOfName(name: string): string[] {
  return name.match(/^\w*$/.test(name) ? ASCII_PART : anyPart()) ?? [];
}

/** In lower case, and each with its number: `HTMLParser_v2` has `html`, `parser` and `v2`. */
export function wordsOf(name: string): string[] {
  return (name.match(numberedWord()) ?? []).map((word) => word.toLowerCase());
}

/** The runs of what a name may be made of in any language. A number is one too. */
export function identifiersIn(text: string): string[] {
  return text.match(/[\p{ID_Continue}$]+/gu) ?? [];
}
