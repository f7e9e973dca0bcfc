// https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html
// Only as much of the language as tells which programs a script starts, and where.
import { resolvePath } from '../paths.ts';

/** One program with its arguments, without quotes or redirections. */
export interface Invocation {
  readonly words: readonly string[];
  /** The assignments that stand before it, each as `NAME=value`. */
  readonly variables: readonly string[];
  /** From where the script starts. Undefined if that depends on how it runs. */
  readonly folder: string | undefined;
}

type Folder = Invocation['folder'];

/** What is left open runs to the end, so that no text is scanned twice. */
const QUOTED = /'[^']*'?|"(?:[^"\\]|\\.)*"?|\\./s.source;
const EXPANSION = /\$?\{\{.*?(?:\}\}|$)|\$\((?:[^()]|\([^()]*\)?)*\)?|`[^`]*`?/s.source;
const WORD = `(?:${QUOTED}|${EXPANSION}|[^\\s;&|()<>])+`;
const HERE_DOCUMENT = /<<-? *['"\\]?(?<mark>\w+).*?(?:\n[ \t]*\k<mark>(?=\n|$)|$)/s.source;
const IGNORED = `#[^\\n]*|${HERE_DOCUMENT}|(?:\\d|&)?[<>]{1,3}&? *(?:${WORD})?`;
const TOKEN = new RegExp(`${IGNORED}|(?<operator>[;&|()\\n])|(?<word>${WORD})`, 'gs');
const QUOTING = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;

const OPENS_BLOCK = new Set(['if', 'for', 'while', 'until', 'case', '{']);
const CLOSES_BLOCK = new Set(['fi', 'done', 'esac', '}']);
const STARTS_BRANCH = new Set(['else', 'elif']);
const LEADS_COMMAND = /^(?:if|while|until|then|do|else|elif|[!{()]|\w+=.*)$/s;

/** Whether a word stands for itself: it has no variable, template or pattern. */
export function isLiteral(word: string): boolean {
  return !/[$`*?{}~%]|:\/\//.test(word);
}

export function isAssignment(word: string): boolean {
  return /^[A-Za-z_]\w*=/.test(word);
}

/** Where a folder that a command names leads. */
export function folderFrom(
  folder: string | undefined,
  written: string | undefined,
): string | undefined {
  const isKnown = folder && written && isLiteral(written) && !/^[/-]/.test(written);
  return isKnown ? resolvePath(folder, written) : undefined;
}

export function invocationsOf(script: string, start: string | undefined): Invocation[] {
  const invocations: Invocation[] = [];
  const outer: Folder[] = [];
  let folder = start;
  for (const command of commandsOf(script)) {
    folder = folderPast(command[0] as string, folder, outer);
    const at = command.findIndex((word) => !LEADS_COMMAND.test(word));
    const words = at === -1 ? [] : command.slice(at);
    const [program] = words;
    const variables = command.slice(0, at).filter(isAssignment);
    if (program === 'cd' || program === 'pushd') folder = folderFrom(folder, words[1]);
    else if (program === 'popd') folder = undefined;
    else if (program && !CLOSES_BLOCK.has(program)) invocations.push({ words, variables, folder });
  }
  return invocations;
}

/** The folder after a word that may open or close a block. `outer` has one for each open block. */
function folderPast(word: string, folder: Folder, outer: Folder[]): Folder {
  if (word === '(' || OPENS_BLOCK.has(word)) outer.push(folder);
  if (word === ')') return outer.pop();
  if (STARTS_BRANCH.has(word)) return outer.at(-1);
  // A block that changes the folder may or may not have run.
  return CLOSES_BLOCK.has(word) && outer.pop() !== folder ? undefined : folder;
}

/** The words of each command. A parenthesis is a command of its own. */
function commandsOf(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const { groups } of script.replaceAll('\\\n', ' ').matchAll(TOKEN)) {
    const { operator, word } = groups ?? {};
    if (word) commands.at(-1)?.push(word.replace(QUOTING, '$1$2$3'));
    if (operator === '(' || operator === ')') commands.push([operator]);
    if (operator) commands.push([]);
  }
  return commands.filter(({ length }) => length > 0);
}
