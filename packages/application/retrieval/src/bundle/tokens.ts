/** About where the tokenizers of today's models cut, erring towards more. */
const PIECE = /[A-Z]?[a-z]{1,7}|[A-Z]{1,3}|\d{1,3}|\n|[ \t]{2,16}|\t| (?=\d)|[!-/:-@[-`{-~]{1,2}/g;

/**
 * An estimate that is meant never to be too low, since no one tokenizer is the reader's. That of a text is at
 * most the sum of those of its lines.
 */
export function tokensIn(text: string): number {
  const bytes = Buffer.byteLength(text);
  const beyondAscii =
    bytes === text.length ? 0 : Buffer.byteLength(text.replace(/[\0-\x7f]+/g, ''));
  return Math.ceil(Math.max(bytes / 4, (text.match(PIECE)?.length ?? 0) + beyondAscii * 0.6));
}
