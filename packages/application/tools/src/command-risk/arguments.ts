/* Unlike the readers of `formats`, these lose nothing: no repeated option, and no operand after `--`. */

const NONE = /^$/;

/** The words that are no options. `valued` matches the options that take the next word. */
export function operandsOf(args: readonly string[], valued = NONE): string[] {
  const operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as string;
    if (word === '--') return [...operands, ...args.slice(at + 1)];
    if (!/^-./s.test(word)) operands.push(word);
    else if (valued.test(word)) at++;
  }
  return operands;
}

/** The options before the first operand, and the words from there on. */
export function splitAtOperand(
  args: readonly string[],
  valued = NONE,
): [options: string[], rest: string[]] {
  let at = 0;
  while (/^-./s.test(args[at] ?? '') && args[at] !== '--')
    at += valued.test(args[at] as string) ? 2 : 1;
  return [args.slice(0, at), args.slice(args[at] === '--' ? at + 1 : at)];
}

/** Whether any of these is given. A letter may stand among others, and a long name may be cut short. */
export function hasOption(args: readonly string[], ...names: readonly string[]): boolean {
  return args.some((word) => names.some((name) => isOption(word, name)));
}

/** The values of these options, in any of the forms `-o x`, `-ox`, `--out x` and `--out=x`. */
export function valuesOf(args: readonly string[], ...names: readonly string[]): string[] {
  return args.flatMap((word, at) => {
    const name = names.find((each) => isOption(word, each));
    if (!name) return [];
    const joined =
      name.length === 2
        ? word.slice(word.indexOf(name[1] as string) + 1)
        : word.replace(/^[^=]*=?/, '');
    return joined || (args[at + 1] ?? []);
  });
}

/** The operands, and the values that are joined to options. */
export function possiblePaths(args: readonly string[], valued = NONE): string[] {
  const joined = args.flatMap((word) => {
    const [, name = '', value] =
      /^(-[\w.-]+)=(.+)/s.exec(word) ?? /^(-\w)(\.*\/.*)/s.exec(word) ?? [];
    return value === undefined || valued.test(name) ? [] : value;
  });
  return [...operandsOf(args, valued), ...joined];
}

function isOption(word: string, name: string): boolean {
  if (name.length === 2)
    return /^-[a-zA-Z\d]+/.exec(word)?.[0].includes(name[1] as string) ?? false;
  const [given = ''] = word.split('=');
  return given === name || (/^--../.test(given) && name.startsWith(given));
}
