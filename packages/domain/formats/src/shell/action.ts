/** Whose tasks a name is among. `entry` stands for the programs that a Python package installs. */
export type Runner = 'npm' | 'make' | 'just' | 'task' | 'poe' | 'pdm' | 'hatch' | 'entry';

/** Something that a command line does, with `name` as it is written there. */
export type Action = { readonly name: string; readonly folder: string | undefined } & (
  | {
      readonly kind: 'task';
      readonly runner: Runner;
      /** The name or the folder of the workspace member that has it. */
      readonly member?: string | undefined;
      /** The file that has it, if that is not the one that the runner looks for. */
      readonly file?: string | undefined;
    }
  /** Starts a file. Node.js can do without its extension. */
  | { readonly kind: 'script'; readonly isNode?: boolean }
  /** Starts a Python module. */
  | { readonly kind: 'module' }
  /** Starts any other program, with the operands that may be files. */
  | { readonly kind: 'program'; readonly operands: readonly string[] }
);

/** Reads the arguments of one program. `run` reads a command that it starts in its turn. */
export type ProgramReader = (
  args: readonly string[],
  folder: string | undefined,
  run: (words: readonly string[], folder: string | undefined) => Action[],
) => Action[];
