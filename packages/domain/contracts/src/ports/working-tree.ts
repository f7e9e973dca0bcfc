import type { Extent } from '../extent.ts';
import type { RepoSnapshot } from '../probe.ts';

export interface SkippedFile {
  readonly path: string;
  readonly reason: string;
}

/** A repository's files as they are on disk, less those that git ignores. */
export interface WorkingTree extends RepoSnapshot {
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

/** `exclude` holds globs for files and folders to leave out. */
export type OpenWorkingTree = (exclude: readonly string[]) => Promise<WorkingTree>;
