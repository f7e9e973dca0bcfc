/*
 * Build scripts are programs, and reading a repository runs none of its code. What they declare
 * needs only their statements and blocks, which Groovy and Kotlin write alike. The parsers that
 * exist for either language take longer to load than a whole run may.
 */
import { FormatError, lineAt } from '../../syntax/format-error.ts';
import { MAX_DEPTH, tooDeep } from '../../syntax/limits.ts';
import { isSymbol, type Token, tokenize } from './tokens.ts';

export interface Statement {
  /** Its first token's text, such as `implementation` or `rootProject.name`. */
  readonly head: string;
  /** All of its tokens, without those of its blocks. */
  readonly tokens: readonly Token[];
  /** The statements whose blocks hold it, the outermost first. */
  readonly within: readonly Statement[];
  readonly path: string;
}

interface Open extends Statement {
  readonly tokens: Token[];
  brackets: number;
}

/** A judgment: no real name is this long, and each statement of a block repeats the block's. */
const MAX_HEAD_LENGTH = 100;

const CONDITIONS: ReadonlySet<string> = new Set(['if', 'else', 'when', 'switch', 'try']);

/** Every statement, at any depth, in order. */
export function parseScript(text: string, path: string): Statement[] {
  const statements: Statement[] = [];
  const blocks: Open[] = [];
  const unbalanced = (token: Token | undefined): FormatError =>
    new FormatError('unbalanced braces', token && lineAt(text, token.offset));

  const begin = (token: Token): Open => {
    const head = token.text.slice(0, MAX_HEAD_LENGTH);
    const statement = { head, tokens: [], within: [...blocks], path, brackets: 0 };
    statements.push(statement);
    return statement;
  };
  const enter = (owner: Open, brace: Token): undefined => {
    if (blocks.push(owner) > MAX_DEPTH) throw tooDeep(lineAt(text, brace.offset));
  };
  const leave = (brace: Token): Open | undefined => {
    const owner = blocks.pop();
    if (!owner) throw unbalanced(brace);
    // A block among a call's arguments does not end the call.
    return owner.brackets > 0 ? owner : undefined;
  };

  let current: Open | undefined;
  for (const token of tokenize(text)) {
    if (isSymbol(token, '{')) current = enter(current ?? begin(token), token);
    else if (isSymbol(token, '}')) current = leave(token);
    else if (!isSymbol(token, ';\n')) current = extend(current ?? begin(token), token);
    else if (!continues(current)) current = undefined;
  }
  if (blocks.length > 0) throw unbalanced(blocks.at(-1)?.tokens[0]);
  return statements;
}

function extend(statement: Open, token: Token): Open {
  if (isSymbol(token, '([')) statement.brackets += 1;
  if (isSymbol(token, ')]') && statement.brackets > 0) statement.brackets -= 1;
  statement.tokens.push(token);
  return statement;
}

function continues(statement: Open | undefined): boolean {
  if (!statement) return false;
  return statement.brackets > 0 || isSymbol(statement.tokens.at(-1), ',=+.:');
}

export function isCondition({ head }: Statement): boolean {
  return CONDITIONS.has(head);
}

/** The blocks around a statement as one dotted name, such as `buildscript.dependencies`. */
export function blockOf({ within }: Statement): string {
  let name = '';
  for (const block of within) if (!isCondition(block)) name += name ? `.${block.head}` : block.head;
  return name;
}

export function stringsOf({ tokens }: Statement): string[] {
  return tokens.filter(({ kind }) => kind === 'string').map(({ text }) => text);
}

/** What follows `name:` in Groovy's named arguments, or `name =` in Kotlin's. */
export function namedArgument({ tokens }: Statement, name: string): Token | undefined {
  const at = tokens.findIndex(
    ({ text }, index) => text === name && isSymbol(tokens[index + 1], ':='),
  );
  return at === -1 ? undefined : tokens[at + 2];
}
