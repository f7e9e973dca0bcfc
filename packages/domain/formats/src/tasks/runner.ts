import type { Source } from '../source.ts';

export interface Task {
  readonly name: string;
  /** The lines that it runs. */
  readonly body: readonly string[];
  /** The tasks of the same file that run with it. */
  readonly needs?: readonly string[];
  /** Where it runs, as written, if that is not the folder of its file. */
  readonly folder?: string | undefined;
  readonly source: string;
}

/** The tasks that can be run from one folder. */
export interface TaskSet {
  readonly path: string;
  /** The file that the tool reads first. */
  readonly source: string;
  readonly tasks: readonly Task[];
}

export interface TaskRunner {
  /** The words before a task's name on the command line. The first names the tool. */
  readonly invocation: readonly [string, ...string[]];
  /** Globs for every file that `read` reads or looks for. */
  readonly files: readonly string[];
  read(source: Source): Promise<TaskSet[]>;
}
