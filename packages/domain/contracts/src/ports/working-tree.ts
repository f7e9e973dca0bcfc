import type { Extent } from '../extent.ts';
import type { RepoSnapshot } from '../probe.ts';

export interface SkippedFile {
  readonly path: string;
  readonly reason: string;
}

/** One state of a repository's files. */
export interface FileTree extends RepoSnapshot {
  /** Tells this copy of the repository from any other. */
  readonly checkout: string;
  /** The name of the root folder. */
  readonly name: string;
  readonly listedBy: 'git' | 'walk';
  /** Null without git, and before the first commit. */
  readonly commit: string | null;
  readonly skipped: readonly SkippedFile[];
  /** A cache that came with the repository could say anything, and must not be believed. */
  readonly tracksCache: boolean;
  /**
   * Stands for the file's content, or for the reason that it cannot be read. It is that of the
   * latest read, and needs no read if the file is unchanged since an earlier run.
   */
  contentHash(path: string, extent: Extent): string;
  /** Stands for the state of all the files. Undefined if that cannot be told, as just after an edit. */
  stamp(): string | undefined;
  /** Keeps the hashes for the next run. */
  saveHashes(): void;
}

/** A repository's files as they are on disk, less those that git ignores. */
export interface WorkingTree extends FileTree {
  /** The files of a commit, with no checkout. Null stands for the state before the first one. */
  atCommit(commit: string | null): Promise<OtherTree>;
  /** The files with some replaced or added, and those that are given as undefined removed. */
  withFiles(texts: ReadonlyMap<string, string | undefined>): Promise<OtherTree>;
}

/** A state that is not on disk. It holds in memory only what differs from the working tree. */
export interface OtherTree extends FileTree {
  /** The files that it has otherwise than the working tree, and those that only one of them has. */
  readonly differing: readonly string[];
  /** Those of them whose content git lacks, as in a partial clone. */
  readonly unfetched: readonly string[];
}

/** `exclude` holds globs for files and folders to leave out. */
export type OpenWorkingTree = (exclude: readonly string[]) => Promise<WorkingTree>;
