import { bareCodeOf } from '../rust-code.ts';

/** Counted from 0, in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface CallSite {
  readonly name: string;
  readonly position: Position;
}

/** A name before an argument list or a turbofish, unless it is being declared. */
const CALLEE = /(?<![\w$])(?<!\bfn\s+(?:r#)?)[A-Za-z_]\w*(?=\s*(?:\(|::\s*<))/g;

/**
 * Everything that is written like a call. Reading the text and not a syntax tree also finds those in
 * a macro's arguments and in inactive code. What is no call, such as a pattern, resolves to no function.
 */
export function callSites(text: string): CallSite[] {
  const code = bareCodeOf(text);
  return [...code.matchAll(CALLEE)]
    .filter(({ 0: name, index }) => hasArguments(code, index + name.length))
    .map(({ 0: name, index }) => ({ name, position: positionAt(code, index) }));
}

/** Tells `parse::<u8>(…)` from `Vec::<u8>::new`. */
function hasArguments(code: string, afterName: number): boolean {
  let depth = 0;
  for (const [token] of code.slice(afterName).matchAll(/->|::\s*<|\S/g)) {
    if (depth === 0 && !token.startsWith('::')) return token === '(';
    if (token.endsWith('<')) depth += 1;
    else if (token === '>') depth -= 1;
  }
  return false;
}

function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 };
}
