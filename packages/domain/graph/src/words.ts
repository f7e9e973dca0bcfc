import { nameOf } from '@codegenie/formats/paths';

/** A file's name without its extensions. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\..*/s, '');
}

/** In lower case: `HTMLParser_v2` has `html`, `parser` and `v2`. */
export function wordsOf(name: string): string[] {
  const words = name.match(/\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[^\P{L}\p{Lu}]+\p{N}*/gu) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** The runs of what a name may be made of in any language. A number is one too. */
export function identifiersIn(text: string): string[] {
  return text.match(/[\p{ID_Continue}$]+/gu) ?? [];
}
