export interface PastCommit {
  readonly id: string;
  /** When it was committed, in seconds since 1970. */
  readonly time: number;
  readonly subject: string;
  /** The files that it changed, added or deleted. */
  readonly paths: readonly string[];
}

/** What git knows of the past. Each method fails with an error that says what to do. */
export interface History {
  /** The id of the commit that a user's ref names. */
  commitOf(ref: string): Promise<string>;
  /** The first parent, or null for a first commit. It fails where a shallow clone ends. */
  parentOf(commit: string): Promise<string | null>;
  /** Takes refs. */
  mergeBaseOf(a: string, b: string): Promise<string>;
  /** The ref that a pull request would most likely be against. Undefined if none can be told. */
  defaultBranch(): Promise<string | undefined>;
  /** The ids of the latest commits up to one, without merges. This is far quicker than their files. */
  latest(commit: string, count: number): Promise<string[]>;
  /** Takes ids. */
  read(commits: readonly string[]): Promise<PastCommit[]>;
  /** The latest commits up to one, without merges, and without those up to `after`. */
  log(
    commit: string,
    options: { count: number; after?: string | undefined },
  ): Promise<PastCommit[]>;
}
