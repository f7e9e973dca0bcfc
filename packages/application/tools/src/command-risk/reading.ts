import type { CommandRisk } from '../permissions/concerns.ts';

/** What one program does with its arguments. Paths are as they are written. */
export interface Reading {
  readonly risk: CommandRisk;
  /** The words after its name that a grant covers. With none, a grant covers only these very arguments. */
  readonly prefix?: readonly string[];
  /** Where it works, if an option says so. */
  readonly folder?: string | undefined;
  readonly reads?: readonly string[];
  /** It reads all that is below these. */
  readonly searches?: readonly string[];
  readonly writes?: readonly string[];
  /** It removes or replaces all that is below these. */
  readonly clears?: readonly string[];
  /** Words that may be paths, to which it may do anything. */
  readonly mentions?: readonly string[];
  /** The file whose code it runs. */
  readonly source?: string | undefined;
  /** The commands that it starts. */
  readonly runs?: readonly (readonly string[])[];
  /** The shell script that it starts. */
  readonly script?: string | undefined;
  /** The names of the variables that it sets. */
  readonly sets?: readonly string[];
  /** It prints names of files, which are like these. */
  readonly lists?: readonly string[] | undefined;
  /** Set if no argument could make it do more. */
  readonly takesAnything?: boolean;
}

export interface Context {
  kindOf(path: string): 'file' | 'folder' | 'other' | undefined;
  /** Whether the project has a program in `node_modules/.bin`. */
  isInstalled(program: string): boolean;
  /** What the command before it in a pipeline lists. */
  readonly input: readonly string[] | undefined;
}

export type Reader = (args: readonly string[], context: Context) => Reading;
export type Readers = Readonly<Record<string, Reader>>;

/** The same reader for each of some names, which spaces part. */
export function each(names: string, reader: Reader): Readers {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, reader]));
}

/** The first of the risks whose verbs, which spaces part, have this one. */
export function riskByVerb(
  verb: string,
  verbs: Partial<Record<CommandRisk, string>>,
): CommandRisk | undefined {
  const risks = Object.keys(verbs) as CommandRisk[];
  return risks.find((risk) => verbs[risk]?.split(/\s+/).includes(verb));
}
