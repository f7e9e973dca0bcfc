import type { Environment } from '@codegenie/exec/servers';
import type { LanguageServer } from '@codegenie/graph/servers';

/** How to start one server, and all in which it differs from the others. */
export interface Profile extends Pick<LanguageServer, 'name' | 'language'> {
  readonly argv: readonly [string, ...string[]];
  /** The command that installs it. */
  readonly install: string;
  /** The user's variables that it needs. */
  readonly inherited?: readonly string[];
  readonly fixed?: Environment;
  /** Added to the parameters of `initialize`. */
  readonly initialize?: object;
  /** By section, for `workspace/configuration`. */
  settings?(env: Environment): Readonly<Record<string, unknown>>;
  /** Whether it gives empty answers while it loads, and so must first say that it is `quiescent`. */
  readonly reportsStatus?: boolean;
  /** What it logs when it cannot load a project. The first group is the cause. */
  readonly loadFailure?: RegExp;
  /** What it logs when its engine has died, if it then goes on and gives empty answers. */
  readonly engineDeath?: RegExp;
  /**
   * Whether it names only the first method for a receiver of one of several types. The type of the
   * called name then leads to all of them.
   */
  readonly hidesAlternatives?: boolean;
  /** How many files stay open after their turn, if it forgets a project that has none open. */
  readonly filesKeptOpen?: number;
  /** What ends a line, as it counts them. */
  readonly lineBreak: RegExp;
  /** Undefined for a file that it does not read. */
  languageIdOf(path: string): string | undefined;
  /** The id of the package that a file is in, or `builtin`. The path has forward slashes. */
  packageAt(path: string): string | undefined;
}
