/*
 * Types that are written as text and so are in no syntax tree: in a JSDoc comment, or in a Python
 * annotation in quotes. Only the forms that tell what a value's members are need to be understood.
 */

export interface Word {
  readonly text: string;
  readonly at: number;
}

export interface TypeText {
  /** A `name` has its type arguments `inner`. A `list` is in square brackets. */
  readonly is: 'name' | 'union' | 'intersection' | 'array' | 'list';
  readonly inner: readonly (TypeText | undefined)[];
  /** The parts of a dotted name. */
  readonly words: readonly Word[];
  /** The specifier of an `import('…')` that the name starts with. */
  readonly module?: Word | undefined;
  readonly isTypeOf?: boolean;
}

/** Blanks, the margin of a comment, and marks such as `?`, `=` and `...` that change no member. */
const FILLER = /(?:[\s?!=]|\.\.\.|(?<=\n[ \t]{0,80})\*(?!\/))*/y;
const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy;
const MODULE = /import\(['"]([^'"\n]*)['"]\)/y;
const LITERAL = /'[^'\n]*'|"[^"\n]*"|-?\d[\d.]*|\*/y;
const CLOSERS = new Map<string | undefined, string>([
  ['<', '>'],
  ['[', ']'],
]);

/** A judgment: deeper than any type that a person reads. */
const MAX_DEPTH = 20;

/** Reads a type from `start`, as far as it is understood, and says where that was. */
export function parseTypeText(
  text: string,
  start: number,
  limit: number,
): { type: TypeText | undefined; end: number } {
  let at = start;

  function match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = at;
    const found = at < limit ? pattern.exec(text) : null;
    if (!found || pattern.lastIndex > limit) return undefined;
    at = pattern.lastIndex;
    return found;
  }

  function accept(token: string): boolean {
    match(FILLER);
    const isThere = at < limit && text.startsWith(token, at);
    if (isThere) at += token.length;
    return isThere;
  }

  function union(depth: number): TypeText | undefined {
    return joined('union', '|', () =>
      joined('intersection', '&', () => (depth < MAX_DEPTH ? postfixed(depth + 1) : undefined)),
    );
  }

  function joined(
    is: TypeText['is'],
    operator: string,
    part: () => TypeText | undefined,
  ): TypeText | undefined {
    const inner = [];
    do inner.push(part());
    while (accept(operator));
    return inner.length === 1 ? inner[0] : { is, inner, words: [] };
  }

  function postfixed(depth: number): TypeText | undefined {
    let type = primary(depth);
    for (let count = 0; count < MAX_DEPTH && accept('[]'); count++)
      type = { is: 'array', inner: [type], words: [] };
    return type;
  }

  function primary(depth: number): TypeText | undefined {
    if (accept('(')) return listUpTo(')', depth)[0];
    if (accept('[')) return { is: 'list', inner: listUpTo(']', depth), words: [] };
    if (match(LITERAL)) return undefined;
    return named(depth);
  }

  function named(depth: number): TypeText | undefined {
    const isTypeOf = accept('typeof ');
    const specifier = match(MODULE);
    const module = specifier && {
      text: specifier[1] ?? '',
      at: specifier.index + "import('".length,
    };
    const words = !module || accept('.') ? dottedName() : [];
    if (words.length === 0 && !module) return undefined;
    const closer = text.startsWith('[]', at) ? undefined : CLOSERS.get(text[at]);
    if (closer) at++;
    return { is: 'name', words, module, isTypeOf, inner: closer ? listUpTo(closer, depth) : [] };
  }

  function dottedName(): Word[] {
    const words = [];
    for (let name = match(NAME); name; name = accept('.') ? match(NAME) : undefined) {
      words.push({ text: name[0], at: name.index });
    }
    return words;
  }

  function listUpTo(closer: string, depth: number): (TypeText | undefined)[] {
    const items = [];
    if (accept(closer)) return [];
    do items.push(union(depth));
    while (accept(','));
    accept(closer);
    return items;
  }

  const type = union(0);
  return { type, end: at };
}
