import { secrecyOf } from '@codegenie/sanitizer';
import type { Redirect, SyntaxNode } from 'unbash';
import type { Concern } from '../permissions/concerns.ts';
import { concernsOfPath, type Ground } from '../permissions/paths.ts';
import { absolute } from './whereabouts.ts';
import { expanded, UNKNOWN } from './words.ts';

/** The judging of one command line. */
export interface Judging extends Ground {
  readonly line: string;
  readonly concerns: Concern[];
  readonly variables: Map<string, string>;
  walkScript(
    script: string,
    folder: string | undefined,
    variables: ReadonlyMap<string, string>,
  ): void;
}

export type At = Judging & { readonly folder: string | undefined };

/** These change what the words of a command mean. */
const CHANGES_MEANING =
  /^(?:IFS|CDPATH|GLOBIGNORE|PWD|PS4|BASH\w*|SHELLOPTS|GIT_(?:DIR|WORK_TREE|INDEX_FILE))$/;
/** With these, a program that only reads can be made to run other code. */
const LOADS_CODE =
  /^(?:PATH|HOME|ENV|(?:LD|DYLD|GIT|XDG|NODE|RIPGREP|JAVA|JDK|GCONV)_\w+|(?:PYTHON|PERL|RUBY|RUST|LESS|AWK|GO)\w*|\w*(?:PAGER|EDITOR))$/;

/** A grant of it covers only this very command line. */
export function noteUnknown({ concerns, line }: Judging): void {
  concerns.push({ verb: 'run', target: line.trim(), risk: 'unknown' });
}

export function noteVariable(name: string, judging: Judging): void {
  judging.variables.delete(name);
  if (!/^\w+$/.test(name) || CHANGES_MEANING.test(name)) noteUnknown(judging);
  else if (LOADS_CODE.test(name))
    judging.concerns.push({ verb: 'run', target: `${name}=`, risk: 'build_test' });
}

/** `isGuess` is set for a word that a program is only given. */
export function notePath(
  named: string,
  verb: 'read' | 'write',
  at: At,
  isGuess = false,
): Concern[] {
  const path = absolute(named, at);
  if (path === undefined) noteUnknown(at);
  const concerns = path === undefined ? [] : concernsOfPath(path, verb, at);
  at.concerns.push(...concerns.map((concern) => ({ ...concern, isGuess })));
  return concerns;
}

/** What a node does by itself, apart from the commands in it. */
export function noteNode(
  node: SyntaxNode,
  folders: readonly At['folder'][],
  judging: Judging,
): void {
  switch (node.type) {
    case 'Redirect':
      for (const folder of folders) noteRedirect(node, { ...judging, folder });
      break;
    case 'Assignment':
      noteVariable(node.index ? node.text : node.name, judging);
      break;
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      noteExpansion(node.text, judging);
      break;
    case 'ArithmeticWord':
      noteNumber(node.value, judging);
      break;
    case 'TestBinary':
      if (/^-(?:eq|ne|[lg][te])$/.test(node.operator))
        for (const { text } of [node.left, node.right]) noteNumber(text, judging);
      break;
    case 'TestUnary':
      if (node.operator === '-v') noteUnknown(judging);
      break;
    case 'Function':
    case 'Coproc':
    case 'Select':
    case 'ArithmeticCommandExpansion':
      noteUnknown(judging);
  }
}

function noteRedirect({ operator, target }: Redirect, at: At): void {
  for (const path of target ? expanded(target, at) : [UNKNOWN]) {
    if (operator.endsWith('&') && /^(?:\d+|-)$/.test(path)) continue;
    if (/^\/dev\/(?:tcp|udp)\//.test(path))
      at.concerns.push({ verb: 'run', target: path, risk: 'network' });
    else notePath(path, operator === '<' ? 'read' : 'write', at);
  }
}

function noteExpansion(text: string, judging: Judging): void {
  // These take a variable's value for a name, or for code.
  if (/^\$\{(?:!|#?\w+(?:\[(?![\d@*]+\])|:(?![-=+?]|[\d: -]+\})))|@P\}$/.test(text))
    noteUnknown(judging);
  const name = /\w+/.exec(text)?.[0] ?? '';
  if (/^[A-Z\d_]+$/.test(name) && name !== 'PWD' && secrecyOf(name) && !judging.variables.has(name))
    judging.concerns.push({ verb: 'run', target: `$${name}`, risk: 'credential_access' });
}

/** Bash evaluates a variable in arithmetic as an expression, which may run a command. */
function noteNumber(text: string, judging: Judging): void {
  const name = text.replace(/^"?\$?\{?|\}?"?$/g, '');
  if (!/^(?:-?\d+|[?#])$/.test(judging.variables.get(name) ?? name)) noteUnknown(judging);
}
