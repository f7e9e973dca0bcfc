import type { Worktree } from '@codegenie/contracts';

/** The commit that a round of checks is about. */
export interface Subject {
  /** Its evidence is kept under this, and what is there is not gathered again. */
  readonly round: string;
  readonly worktree: Worktree;
  readonly base: string;
  readonly commit: string;
  /** Those of the plan. */
  readonly commands: readonly string[];
  /** The key of its task. */
  readonly task?: string;
}
