import type { Term } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { Unreadable } from '../../unreadable.ts';
import { REPAIRS } from './repairs.ts';
import type { Walk } from './walk.ts';

/** Without a call, a field, a path or a capital, a body names nothing but local variables. */
const WORTH_READING = /[\w>]\s*[(!{]|\.\s*[a-z_]|::|\b[A-Z]|\b(?:mod|use)\b/;
const STRING = /"(?:\\.|[^\\"])*"/gs;

/** Reads a stretch of the text, between two additions, as one statement. Undefined if it is none. */
export function parsed(
  walk: Walk,
  start: number,
  end: number,
  before: string,
  after: string,
  read: (node: SyntaxNode) => Term,
  isNeeded = false,
): Term | undefined {
  const { tree, text, grammar } = walk;
  const code = text.slice(start, end);
  if (!isNeeded && !WORTH_READING.test(code.includes('"') ? code.replace(STRING, '""') : code))
    return 0;
  walk.budget -= code.length;
  if (walk.budget < 0) return 0;
  const plain = walk.isTemplate ? withoutRepetitions(code).replaceAll('$', '_') : code;
  const inner = attempt(() => grammar.parse(`${before}${plain}\n${after}`, REPAIRS));
  if (!inner || inner.errorAt >= 0) return undefined;
  walk.tree = inner.placedIn(text, start - before.length);
  const value = read(walk.tree.first(walk.tree.first(walk.tree.root)));
  walk.tree = tree;
  return value;
}

/** A body that is beyond a limit costs the file nothing else. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

const BRACKET = new RegExp(
  `${STRING.source}|//.*|'[()"]'|\\$?\\(|\\)(?:\\s*[^\\s*+?(){}[\\]]{0,2}\\s*[*+?])?`,
  'g',
);

/** `$(a),*` stands for one `a`. */
function withoutRepetitions(code: string): string {
  const open: string[] = [];
  return code.replace(BRACKET, (mark) => {
    if (mark.endsWith('(') && mark.length < 3) open.push(mark);
    const isRepeated = mark === '$(' || (mark[0] === ')' && open.pop() === '$(');
    return isRepeated ? ' '.repeat(mark.length) : mark;
  });
}
