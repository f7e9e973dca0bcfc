/** A package from outside the repository, as one lockfile holds it. */
export interface LockedPackage {
  /** Unique within the lockfile. Two ids may share a name and version. */
  readonly id: string;
  /** The real name in its ecosystem's normal form: no alias and no peer suffix. */
  readonly name: string;
  /** Undefined if the file does not pin it. */
  readonly version: string | undefined;
  /** What the file asks for, if it does not pin a version. */
  readonly range?: string | undefined;
  /** Ids. One that the lockfile does not hold is passed over. */
  readonly dependsOn: readonly string[];
  /** The file's own word, which counts only when no importer leads to the package. */
  readonly dev?: boolean | undefined;
}

/** One of the repository's own packages, with the locked packages that it asks for itself. */
export interface Importer {
  /** Its manifest, or the lockfile if it has none. */
  readonly manifest: string;
  readonly dependencies: readonly { readonly id: string; readonly dev: boolean }[];
}

/** What every lockfile format is read into. */
export interface LockGraph {
  readonly importers: readonly Importer[];
  readonly packages: readonly LockedPackage[];
}
