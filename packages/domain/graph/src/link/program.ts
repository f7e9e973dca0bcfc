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
  /** Whether no wildcard hides another, so that a name which two have is one for each platform. */
  readonly wildcardsAreEqual?: true;
  /** Where a module's member may be a module itself, in order of precedence. */
  submodulesOf?(module: Resolution, name: string): readonly Resolution[];
  /** The files, nearest first, that may provide values to this one's parameters. */
  providersFor?(path: string): readonly string[];
  /** Set if the files of a folder share their top-level names. */
  readonly packages?: PackageRules;
  /** Where a type may be given members away from its declaration, if anywhere. */
  readonly extensions?: 'in its folder' | 'anywhere';
  /** Set if modules form a tree by declaring one another: the name that a file is declared by. */
  declaredAs?(path: string): string;
  /**
   * Whether each overload is a method of its own. It then hides or overrides only one that takes the
   * same, and a call's arguments pick among those that it can see, as they do among constructors.
   */
  readonly hasOverloads?: true;
  /** Whether an inherited member hides those that are inherited through more steps. */
  readonly inheritsByDepth?: true;
  /** Whether having an interface's methods is all that it takes to implement it. */
  readonly implementsByShape?: true;
  /** Whether a type in a signature is only for checkers, so that naming a class there runs nothing of it. */
  readonly erasesTypes?: true;
  /** Whether code in other languages calls its functions by their names, through bindings. */
  readonly hasBindings?: true;
  /** Whether an outside type's name is kept, to pick overloads and extensions by. */
  readonly namesOutsideTypes?: true;
  /** Whether an outside function can only give values of the repository if it is given some. */
  readonly keepsOutsideResults?: true;
  /** Whether an unknown name outside any item is a macro's argument, as in `handler!(get);`, and likely what that defines. */
  readonly macrosDefineNames?: true;
  /** Set if no caller names a parameter. It takes a signature from its first bracket to its last. */
  withoutParameterNames?(parameters: string): string;
}

/** A file, with the name that its extractor gave its module. */
export interface Labelled {
  readonly path: string;
  readonly label: string;
}

export interface PackageRules {
  /** Whether a file can be part of its folder's package, as seen from any file or only from tests. */
  takes(path: string): 'always' | 'for tests' | undefined;
  /** Whether importing a package runs each of its files. */
  readonly runsOnImport?: true;
  /** Whether one file sees what another declares, in its own package or in one that it imports. */
  sees?(from: Labelled, file: Labelled, isImported: boolean): boolean;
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
  /** The files directly in a folder, sorted. */
  filesIn(folder: string): readonly string[];
  /** The files of product code, or else of tests, that may publish something under a name, sorted. */
  publishers(name: string, rules: LinkRules, ofTests: boolean): readonly string[];
  /** Undefined for a file whose code is not read. A prelude is opened like any other file. */
  open(path: string): SourceFile | undefined;
}

/** Whether importing a file runs code of it. */
export function runsOnImport({ declaredAs, packages }: Partial<LinkRules> = {}): boolean {
  return !declaredAs && (!packages || packages.runsOnImport === true);
}
