import { FormatError } from '../../syntax/format-error.ts';

/*
 * The syntax of go.mod and go.work: https://go.dev/ref/mod#go-mod-file-lexical
 * Read by hand, since its only well-kept parser is written in Go.
 */

/** One statement. Each line of a block is one, with the verb of the block. */
export interface Directive {
  readonly verb: string;
  readonly words: readonly string[];
  /** The comment at the end of its line, without the slashes. */
  readonly comment: string;
  readonly line: number;
}

/** A string matches even when it is left open, so that no text is scanned twice. */
const WORD = /\/\/.*|"(?:[^"\\]|\\.)*"?|`[^`]*`?|[()]|(?:[^\s()"`/]|\/(?!\/))+/g;

export function parseDirectives(text: string): Directive[] {
  const directives: Directive[] = [];
  let block: { verb: string; line: number } | undefined;
  for (const [index, content] of text.split('\n').entries()) {
    const line = index + 1;
    const { words, comment } = splitLine(content, line);
    const [first, ...rest] = words;
    if (first === undefined || rest.join('') === '()') continue;
    if (block && first === ')') block = undefined;
    else if (block) directives.push({ verb: block.verb, words, comment, line });
    else if (rest[0] === '(') block = { verb: first, line };
    else directives.push({ verb: first, words: rest, comment, line });
  }
  if (block) throw new FormatError('a block is never closed', block.line);
  return directives;
}

function splitLine(content: string, line: number): Pick<Directive, 'words' | 'comment'> {
  const words: string[] = content.match(WORD) ?? [];
  const comment = words.at(-1)?.startsWith('//') ? words.pop() : undefined;
  return {
    words: words.map((word) => unquote(word, line)),
    comment: comment?.slice(2).trim() ?? '',
  };
}

function unquote(word: string, line: number): string {
  const quote = word[0];
  if (quote !== '"' && quote !== '`') return word;
  if (word.length < 2 || !word.endsWith(quote)) {
    throw new FormatError('a string is never closed', line);
  }
  return quote === '"' ? word.slice(1, -1).replace(/\\(.)/g, '$1') : word.slice(1, -1);
}
