/** About where the tokenizers of today's models cut, erring towards more. */
const PIECE = /[A-Z]?[a-z]{1,7}|[A-Z]{1,3}|\d{1,3}|\n|[ \t]{2,16}|\t| (?=\d)|[!-/:-@[-`{-~]{1,2}/g;

/** Hashes, base64 and emoji, of which no tokenizer has long pieces. */
const DENSE = /(?<![A-Za-z\d+/])(?=[A-Za-z+/]{0,20}\d)[A-Za-z\d+/]{32,}|[\ud800-\udfff]+/g;

/**
 * An estimate that is meant never to be too low, since no one tokenizer is the reader's. That of a text is at
 * most the sum of those of its lines.
 */
export function tokensIn(text: string): number {
  const bytes = Buffer.byteLength(text);
  const beyondAscii =
    bytes === text.length ? 0 : Buffer.byteLength(text.replace(/[\0-\x7f]+/g, ''));
  const pieces = (text.match(PIECE)?.length ?? 0) + (text.match(DENSE)?.join('').length ?? 0) * 0.4;
  return Math.ceil(Math.max(bytes / 4, pieces + beyondAscii * 0.6));
}
