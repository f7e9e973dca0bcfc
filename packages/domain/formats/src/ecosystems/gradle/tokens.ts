export interface Token {
  /** A `word` is a number or a name with its dots, such as `libs.kotlin.test`. */
  readonly kind: 'word' | 'string' | 'symbol';
  /** A string's text is what stands between its quotes. */
  readonly text: string;
  readonly offset: number;
}

/** A closing mark is optional wherever its absence would start the search again further on. */
const TOKEN = new RegExp(
  [
    /\/\/.*|^#!.*|\/\*[\s\S]*?(?:\*\/|$)/,
    /"""([\s\S]*?)(?:"{3,}|$)|'''([\s\S]*?)(?:'''|$)/,
    /"((?:\$\{[^}\n]{0,200}\}|\\.|[^"\\\n])*)"?|'((?:\\.|[^'\\\n])*)'?/,
    // Groovy's /regular expression/, which may hold quotes and brackets.
    /(?<=[~=(,] ?)\/((?:\\.|[^/\\\n])+)\//,
    /`(?<quoted>[\w-]+)`|(?<word>[\w$]+(?:\.[\w$]+)*)/,
    /(?<symbol>[=!<>+-]=|\S|\n)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** The tokens that Groovy and Kotlin share. Line breaks are symbols, and comments are dropped. */
export function* tokenize(text: string): Generator<Token> {
  for (const match of text.matchAll(TOKEN)) {
    const { quoted, word = quoted, symbol } = match.groups ?? {};
    const string = match[1] ?? match[2] ?? match[3] ?? match[4] ?? match[5];
    const offset = match.index;
    if (word) yield { kind: 'word', text: word, offset };
    else if (symbol) yield { kind: 'symbol', text: symbol, offset };
    else if (string !== undefined) yield { kind: 'string', text: string, offset };
  }
}

export function isSymbol(token: Token | undefined, symbols: string): boolean {
  return token?.kind === 'symbol' && token.text.length === 1 && symbols.includes(token.text);
}
