import type { RepoSnapshot } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';

/** A file of tests that a change can fail. */
export interface AffectedTest {
  readonly path: string;
  /** The ids of its `test` nodes that are reached, nearest first. Empty if it is reached as a whole. */
  readonly cases: readonly string[];
}

export interface RecommendedCommand {
  /** For a POSIX shell at the repository's root. */
  readonly command: string;
  /** `quick` runs only the closest cases. The `tests` commands together run every affected file. */
  readonly kind: 'quick' | 'tests';
  readonly runner: string;
  readonly reason: string;
  /** How many of the affected files it runs. */
  readonly files: number;
}

export interface Commands {
  readonly commands: RecommendedCommand[];
  /** The affected files for which no runner is known. */
  readonly unrunnable: string[];
}

/** `tests` come nearest first, and `all` are all the files of tests. */
export async function commandsFor(
  tests: readonly AffectedTest[],
  _all: readonly string[],
  _state: { graph: Graph; tree: RepoSnapshot },
): Promise<Commands> {
  return { commands: [], unrunnable: tests.map(({ path }) => path) };
}
