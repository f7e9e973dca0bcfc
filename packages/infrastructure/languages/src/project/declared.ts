import type { Runner } from '@codegenie/formats/projects';

/** What one file declares, whatever its format. */
export interface Declared {
  readonly package?: DeclaredPackage | undefined;
  readonly commands: readonly DeclaredCommand[];
}

export interface DeclaredPackage {
  readonly name: string;
  readonly description?: string | undefined;
  /** The keys that lead to its name in the file. */
  readonly keys: readonly string[];
}

export interface DeclaredCommand {
  readonly runner: Runner;
  readonly name: string;
  readonly keys: readonly string[];
  /** The lines that it runs, as written. */
  readonly body: readonly string[];
  /** What each of its shells is given, if that is not one line each. */
  readonly scripts?: readonly string[] | undefined;
  /** The names of the file's other commands that run with it. */
  readonly needs?: readonly string[] | undefined;
  /** As written, if it is not the file's own. */
  readonly folder?: string | undefined;
  /** Set if it can run other commands by their bare names. Their full names start with this. */
  readonly siblingPrefix?: string | undefined;
}
