import { nameOf } from '../paths.ts';

/** Linux reads no more of the line than this. */
const MAX_SHEBANG_LENGTH = 256;

/** The program that runs a script, without its minor version: `python3` for `python3.12`. */
export function interpreterOf(head: string): string | undefined {
  if (!head.startsWith('#!')) return undefined;
  const [line = '', ...next] = head.slice(2, MAX_SHEBANG_LENGTH).split('\n', 5);
  const [first = '', ...words] = line.trim().split(/\s+/);
  const program = nameOf(first) === 'env' ? words.find((word) => !/^-|=/.test(word)) : first;
  const interpreter = nameOf(program ?? '').replace(/\.\d+$/, '');
  if (interpreter !== 'sh') return interpreter;
  // Tcl and Scheme scripts start as shell scripts that hand themselves over.
  return /exec (\w+)[\s"']+\$0[\s"']+\$@/.exec(next.join('\n'))?.[1] ?? interpreter;
}
