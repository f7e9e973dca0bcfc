const SYMBOL =
  /^[\p{ID_Start}_$][\p{ID_Continue}$]*(?:(?:\.|::|#|\.#)[\p{ID_Start}_$][\p{ID_Continue}$]*)*$/u;
const PATH = /^(?:\.\/)?[\p{L}\p{N}_.@-][\p{L}\p{N}_./@[\]-]*(?:::\S+)?$/u;
const LINES = /(?::L?\d+(?:[-–:,]\d+)*|#L\d+(?:-L?\d+)?)$/;
/** Arguments, type arguments, a result's type, and the signs of a decorator, a macro or a pointer. */
const TRAPPINGS = /^(?:new |[@&*]|\.(?=\w+\())(?![\w-]+\/)|(?:<.*>)?!?(?:\(.*\)(?::? \S.*)?)?;?$/g;
/** What opens a declaration, and the brackets of a receiver in Go: `(*Cart).Total`. */
const KEYWORDS = /^(?:(?:export|async|pub) )*(?:def|func|fn|function|class|interface) /;
const RECEIVER = /^\((?:\w+ )?\*?(\w+)\)[. ]/;

const COMMIT = /^(?=.*\d)[\da-f]{7,64}$/;

/** A judgment: anything longer is a listing. */
export const MAX_NAME_LENGTH = 300;

/** The symbol or path in a code span. Undefined for a command, an expression, a URL or a pattern. */
export function nameIn(written: string): string | undefined {
  if (written.length > MAX_NAME_LENGTH || written.includes('..') || COMMIT.test(written))
    return undefined;
  const name = written
    .replace(KEYWORDS, '')
    .replace(RECEIVER, '$1.')
    .replace(LINES, '')
    .replace(TRAPPINGS, '');
  return SYMBOL.test(name) || (PATH.test(name) && /[./]/.test(name) && /\p{L}/u.test(name))
    ? name.replace(/^\.\//, '')
    : undefined;
}

/** `Cart` and `total`, of `Cart.total`, `Cart::total` or `Cart#total`. */
export function ownerAndLeafOf(name: string): { owner: string | undefined; leaf: string } {
  const [, owner, leaf = name] = /^(.+?)(?:\.|::|#)(#?[^.:#]+)$/.exec(name) ?? [];
  return { owner, leaf };
}

/** Such as `total` or `Cart`, which may as well be English, a value or a keyword. */
export function isPlainWord(name: string): boolean {
  return /^(?:\p{L}\p{Ll}*|\p{Lu}+)\d*$/u.test(name);
}
