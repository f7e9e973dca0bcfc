import * as tokens from './tokens.ts';

/*
 * oxc recurses with no limit, and a native stack overflow ends the process. This estimates from the
 * tokens how much stack a text needs: for each open bracket, and for each operator since the start of
 * the statement or list item inside it.
 */

/** Bytes of stack for one level, measured on Linux x64 over fifty kinds of nesting and rounded up. */
const BRACKET_BYTES = 2000;
/** For what is followed by a statement or a whole expression: `if`, `=`, `=>`, `?`, `:`. */
const CLAUSE_BYTES = 1400;
const OPERATOR_BYTES = 350;
/** Less for `|`, since a union of thousands of names is ordinary. */
const UNION_BYTES = 200;

/** A worker thread has 4 MiB of stack, and a main thread 8. */
const STACK_BYTES = 3_000_000;

/** A `condition` follows `if` or `for`. An `angle` may prove to be a comparison that nothing closes. */
type Kind = 'file' | '(' | '[' | '{' | '${' | 'condition' | 'angle' | 'tag' | 'children';

interface Level {
  kind: Kind;
  readonly outer: Level | undefined;
  /** The stack in use where each of its statements or items starts. */
  readonly floor: number;
  /** The stack in use in its last `if`, to which an `else` returns. */
  inIf: number;
}

const TEMPLATE_STOP = /[`\\]|\$(?=\{)/g;
const JSX_TEXT_STOP = /[<>{}]/g;

export function mayOverflowStack(text: string, hasJsx: boolean): boolean {
  return new Estimate(text, hasJsx).overflows();
}

/** Each method takes the offset of a token, and gives the offset from which to go on. */
class Estimate {
  private readonly text: string;
  private readonly hasJsx: boolean;
  private level: Level = { kind: 'file', outer: undefined, floor: 0, inIf: 0 };
  private bytes = 0;
  /** After a value `/` divides, `<` compares, and another value starts a new statement. */
  private isAfterValue = false;
  private isBeforeCondition = false;

  constructor(text: string, hasJsx: boolean) {
    this.text = text;
    this.hasJsx = hasJsx;
  }

  overflows(): boolean {
    const { text } = this;
    let at = text.startsWith('#!') ? tokens.endOfLine(text, 0) : 0;
    // No character costs more than a bracket, so a short text and the end of a long one are safe.
    while (this.bytes + (text.length - at) * BRACKET_BYTES > STACK_BYTES && at < text.length) {
      let code = text.charCodeAt(at);
      while (code <= 32 && at + 1 < text.length) code = text.charCodeAt(++at);
      at = tokens.isWordCharacter(code) ? this.word(at) : this.punctuation(at);
      if (this.bytes > STACK_BYTES) return true;
    }
    return false;
  }

  private word(at: number): number {
    const end = tokens.endOfWord(this.text, at);
    const role = tokens.roleOf(this.text, at, end);
    if (role === tokens.VALUE || this.isProperty(at)) return this.value(end);
    if (role === tokens.INFIX) return this.operator(end, OPERATOR_BYTES);
    if (this.isAfterValue || role === tokens.CASE) this.startStatement();
    if (role === tokens.PREFIX) return this.operator(end, OPERATOR_BYTES);
    if (role === tokens.ELSE) {
      this.bytes = Math.max(this.bytes, this.level.inIf);
      return this.operator(end, 0);
    }
    if (role === tokens.IF) this.level.inIf = this.bytes + CLAUSE_BYTES;
    this.isBeforeCondition = role === tokens.IF || role === tokens.LOOP;
    return this.operator(end, CLAUSE_BYTES);
  }

  private isProperty(at: number): boolean {
    return this.text[at - 1] === '.' && this.text[at - 2] !== '.';
  }

  private punctuation(at: number): number {
    const { text } = this;
    const character = text[at];
    switch (character) {
      case '(':
        return this.open(at + 1, this.isBeforeCondition ? 'condition' : '(');
      case ')':
        return this.close(at + 1, '(', 'condition');
      case '.':
        return this.operator(at + 1, OPERATOR_BYTES);
      case ',':
        if (this.level.kind === 'tag') this.level.kind = 'angle';
        this.bytes = this.level.floor;
        return this.operator(at + 1, 0);
      case '{':
      case '[':
        return this.open(at + 1, character);
      case '}':
        return this.close(at + 1, '{', '${');
      case ']':
        return this.close(at + 1, '[', '[');
      case ';':
        this.startStatement();
        return this.operator(at + 1, 0);
      case "'":
      case '"':
        return this.string(at, character);
      case ':':
      case '?':
        return this.operator(at + 1, text[at + 1] === '.' ? OPERATOR_BYTES : CLAUSE_BYTES);
      case '=':
        return this.equals(at);
      case '/':
        return this.slash(at);
      case '<':
        return this.lessThan(at);
      case '>':
        return this.greaterThan(at);
      case '`':
        this.bytes += OPERATOR_BYTES;
        return this.templateText(at + 1);
      case '|':
        return this.operator(at + 1, UNION_BYTES);
      default:
        return this.otherOperator(at);
    }
  }

  private value(end: number): number {
    if (this.isAfterValue) this.startStatement();
    this.isAfterValue = true;
    this.isBeforeCondition = false;
    return end;
  }

  private operator(end: number, bytes: number): number {
    this.bytes += bytes;
    this.isAfterValue = false;
    return end;
  }

  /** `!`, `++` and `--` may follow a value, which then still is one. */
  private otherOperator(at: number): number {
    const { text } = this;
    if (text.charCodeAt(at) > 127) return at + 1;
    const isStep = text.startsWith('++', at) || text.startsWith('--', at);
    if (!isStep && text[at] !== '!') return this.operator(at + 1, OPERATOR_BYTES);
    this.bytes += OPERATOR_BYTES;
    return at + (isStep ? 2 : 1);
  }

  private equals(at: number): number {
    const next = this.text[at + 1];
    if (next === '=')
      return this.operator(at + (this.text[at + 2] === '=' ? 3 : 2), OPERATOR_BYTES);
    return this.operator(at + (next === '>' ? 2 : 1), CLAUSE_BYTES);
  }

  private string(at: number, quote: string): number {
    const { text } = this;
    const isAttribute = this.level.kind === 'tag';
    return this.value(
      isAttribute ? tokens.after(text, quote, at + 1) : tokens.endOfString(text, at),
    );
  }

  private slash(at: number): number {
    const { text } = this;
    if (text[at + 1] === '/') return tokens.endOfLine(text, at);
    if (text[at + 1] === '*') return tokens.after(text, '*/', at + 2);
    if (this.level.kind === 'tag') return this.leave(tokens.after(text, '>', at));
    if (this.isAfterValue) return this.operator(at + 1, OPERATOR_BYTES);
    return this.value(tokens.endOfRegex(text, at));
  }

  private lessThan(at: number): number {
    if (this.text[at + 1] === '=') return this.operator(at + 2, OPERATOR_BYTES);
    const isTag = this.hasJsx && !this.isAfterValue && this.text[at - 1] !== '<';
    return this.open(at + 1, isTag ? 'tag' : 'angle');
  }

  private greaterThan(at: number): number {
    if (this.level.kind === 'tag') {
      this.level.kind = 'children';
      return this.jsxText(at + 1);
    }
    if (this.level.kind === 'angle') this.pop();
    return this.operator(at + 1, OPERATOR_BYTES);
  }

  private templateText(from: number): number {
    const at = tokens.nextUnescaped(this.text, TEMPLATE_STOP, from);
    if (this.text[at] === '$') return this.open(at + 2, '${');
    this.isAfterValue = true;
    return at + 1;
  }

  private jsxText(from: number): number {
    const at = tokens.nextOf(this.text, JSX_TEXT_STOP, from);
    this.bytes = this.level.floor;
    if (this.text[at] === '{') return this.open(at + 1, '{');
    if (this.text[at] === '<') {
      if (this.text[at + 1] !== '/') return this.open(at + 1, 'tag');
      // The slash of a closing tag then ends the element, as that of `<br />` does.
      this.level.kind = 'tag';
      return at + 1;
    }
    // JSX text cannot hold `>` or `}`, so what looked like a tag was a list of type parameters.
    while (this.level.kind === 'children') this.pop();
    return at;
  }

  private open(end: number, kind: Kind): number {
    this.bytes += BRACKET_BYTES;
    this.level = { kind, outer: this.level, floor: this.bytes, inIf: 0 };
    this.isAfterValue = false;
    this.isBeforeCondition = false;
    return end;
  }

  /** A bracket that matches nothing closes nothing, so that the estimate errs upwards. */
  private close(end: number, kind: Kind, otherKind: Kind): number {
    this.dropAngles();
    return this.level.kind === kind || this.level.kind === otherKind ? this.leave(end) : end;
  }

  private leave(end: number): number {
    const { kind } = this.level;
    this.pop();
    if (kind === '${') return this.templateText(end);
    if (this.level.kind === 'children') return this.jsxText(end);
    // As in `f()()()`, what is closed may be one link of a chain.
    this.bytes += OPERATOR_BYTES;
    this.isAfterValue = kind !== 'condition';
    return end;
  }

  private startStatement(): void {
    this.dropAngles();
    this.bytes = this.level.floor;
  }

  private dropAngles(): void {
    while (this.level.kind === 'angle') this.pop();
  }

  private pop(): void {
    this.bytes = this.level.floor - BRACKET_BYTES;
    this.level = this.level.outer ?? this.level;
  }
}
