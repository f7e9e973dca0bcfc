import type { Source } from '../source.ts';

/** Never holds the values of variables or of an action's inputs. */
export interface Job {
  /** The key by which other jobs refer to it. */
  readonly name: string;
  /** The file that defines it, if that is not the pipeline's own. */
  readonly source?: string | undefined;
  readonly stage?: string | undefined;
  /** The labels or kind of the machine that it asks for. */
  readonly runner?: readonly string[];
  readonly image?: string | undefined;
  readonly commands?: readonly string[];
  /** Actions, orbs and other pipelines. */
  readonly uses?: readonly string[];
}

export interface Pipeline {
  readonly provider: string;
  readonly source: string;
  readonly name?: string | undefined;
  readonly triggers?: string[];
  /** Configuration from outside the repository, whose jobs are not known. */
  readonly includes?: string[];
  readonly jobs?: readonly Job[];
}

export interface CiProvider {
  /** Globs for every file that `read` reads or looks for. */
  readonly files: readonly string[];
  read(source: Source): Promise<Pipeline[]>;
}
