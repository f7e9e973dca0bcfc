import type { Facts } from '../facts/facts.ts';
import type { Resolution } from '../modules.ts';

/** What the linker has to be told of a language. */
export interface LinkRules {
  /** The file, outside the repository, that declares what is built into the language, if anything is. */
  readonly prelude?: string;
  /** External packages whose members the prelude declares. */
  readonly preludePackages: ReadonlySet<string>;
  /** The member that constructing a class runs, and the one that calling an instance does. */
  readonly constructorName: string;
  readonly callName: string;
  /** Whether a call is the way to construct, so that only a name's capital tells an unseen class. */
  readonly constructsByCall: boolean;
  /** Whether a wildcard also binds names in the file itself, and does not only pass them on. */
  readonly wildcardsBind: boolean;
  /** Where a module's member may be a module itself, in order of precedence. */
  submodulesOf?(module: Resolution, name: string): readonly Resolution[];
  /** The files, nearest first, that may provide values to this one's parameters. */
  providersFor?(path: string): readonly string[];
}

export interface SourceFile {
  readonly facts: Facts;
  /** Where each of its imports leads. */
  readonly resolutions: readonly Resolution[];
  readonly rules: LinkRules;
}

/** A snapshot of a repository, as the linker sees it. */
export interface Program {
  hasFile(path: string): boolean;
  hasFolder(path: string): boolean;
  /** Undefined for a file whose code is not read. A prelude is opened like any other file. */
  open(path: string): SourceFile | undefined;
}
