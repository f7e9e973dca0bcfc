import type { Source } from '../source.ts';
import type { LockGraph } from './lock-graph.ts';
import type { EntryPoint, Package, Project, PurlType } from './package.ts';

export interface LockfileFormat {
  /** Globs for the files of this format. */
  readonly files: readonly string[];
  /** Globs for any other files that reading one needs. */
  readonly alsoReads?: readonly string[];
  /**
   * Undefined if the file is bad, which leaves a warning, or if it turns out to lock nothing.
   * `packages` are the repository's own, of this ecosystem.
   */
  read(source: Source, path: string, packages: readonly Package[]): Promise<LockGraph | undefined>;
}

/** Entry points that only the code reveals, such as a `main` function. */
export interface EntryPointFinder {
  /** Globs for the code to look in. */
  readonly files: readonly string[];
  /** `files` are those that match, and that lie in this package and in no package below it. */
  find(source: Source, pkg: Package, files: readonly string[]): Promise<EntryPoint[]>;
}

/** All that is known of one family of package managers. */
export interface Ecosystem {
  readonly purlType: PurlType;
  /** The names of the files that make a folder a package. */
  readonly manifests: readonly string[];
  /** Globs for every file that `readProject` reads or looks for. */
  readonly projectFiles: readonly string[];
  /** A manifest that `isForeign` is left unread, unless a workspace lists it as a member. */
  readProject(source: Source): Promise<Project>;
  readonly lockfiles: readonly LockfileFormat[];
  readonly entryPoints?: EntryPointFinder;
  /** The version, if a manifest's range allows only one. */
  pinnedBy?(range: string): string | undefined;
  /** The normal form of a name that a user typed, where several spellings mean one package. */
  normalizeName?(name: string): string;
}
