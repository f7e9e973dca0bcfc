export interface Parsed {
  /** By name. A flag's value is empty. */
  readonly options: ReadonlyMap<string, string>;
  /** From the first word that is no option. */
  readonly rest: readonly string[];
}

/** The options at the start of some arguments. `valued` matches those that take the next word. */
export function leadingOptions(words: readonly string[], valued: RegExp): Parsed {
  const options = new Map<string, string>();
  const at = readOptions(words, 0, valued, options);
  return { options, rest: words.slice(at) };
}

/** Reads on past some words, such as a verb, and keeps the options that came before them. */
export function optionsAfter(before: Parsed, words: number, valued: RegExp): Parsed {
  const { options, rest } = leadingOptions(before.rest.slice(words), valued);
  return { options: new Map([...before.options, ...options]), rest };
}

/** For a program whose options may stand anywhere before `--`. The rest are its operands. */
export function allOptions(words: readonly string[], valued: RegExp): Parsed {
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  const options = new Map<string, string>();
  const rest: string[] = [];
  for (let at = 0; at < own.length; at++) {
    at = readOptions(own, at, valued, options);
    if (at < own.length) rest.push(own[at] as string);
  }
  return { options, rest };
}

/** The value of whichever of these options is given. */
export function optionOf({ options }: Parsed, ...names: readonly string[]): string | undefined {
  return names.map((name) => options.get(name)).find((value) => value !== undefined);
}

function readOptions(
  words: readonly string[],
  from: number,
  valued: RegExp,
  options: Map<string, string>,
): number {
  let at = from;
  for (let word = words[at]; word?.startsWith('-'); word = words[++at]) {
    const [name = '', value] = word.split('=', 2);
    options.set(name, value ?? (valued.test(name) ? words[++at] : undefined) ?? '');
  }
  return at;
}
