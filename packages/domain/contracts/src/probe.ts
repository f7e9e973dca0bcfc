import type * as z from 'zod';

export type Confidence = 'high' | 'medium' | 'low';

export interface FileInfo {
  readonly size: number;
  /** Set for a symbolic link: the file of the repository that it leads to. */
  readonly linkTarget?: string;
}

/** The files that a probe declared. Asking about any other file fails. */
export interface RepoSnapshot {
  /** Sorted paths, relative to the root, with forward slashes. */
  readonly files: readonly string[];
  info(path: string): FileInfo;
  /**
   * The file's text without its byte order mark, or only the text of its first `maxBytes`. A file
   * that is too large or cannot be read fails with `unreadable_file`, whose `cause` is the reason.
   */
  readText(path: string, options?: { readonly maxBytes?: number }): Promise<string>;
}

export interface ProbeOutput<Facts = unknown> {
  /** The facts: plain JSON that fits the probe's `schema`, with each list in order of importance. */
  readonly schemaSlice: Facts;
  /** Bulky JSON by name, written to `raw/<probe>.<name>.json`. */
  readonly rawArtifacts: Readonly<Record<string, unknown>>;
  readonly confidence: Confidence;
  /** What could not be read, each naming its file and cause. */
  readonly warnings: readonly string[];
  /** What went wrong in the probe itself. An output with errors is not cached. */
  readonly errors: readonly string[];
}

/** What `run` returns. Confidence, when left out, follows from the warnings and errors. */
export type ProbeResult<Facts = unknown> = Pick<ProbeOutput<Facts>, 'schemaSlice'> &
  Partial<ProbeOutput<Facts>>;

export interface ProbeContext {
  /** This probe's `options` from the configuration. */
  readonly config: Readonly<Record<string, unknown>>;
  /** Aborted on a timeout or Ctrl-C. */
  readonly signal: AbortSignal;
  /** The output of a probe that `requires` names. */
  outputOf<Facts>(probe: Probe<Facts>): ProbeOutput<Facts>;
}

/** A pure function from some of a repository's files to facts about them. */
export interface Probe<Facts = unknown> {
  /** In snake_case. It is the probe's key in `repo-context.yaml`. */
  readonly name: string;
  /** Change it whenever the same files would give other facts. */
  readonly version: string;
  /** A label that groups related probes. */
  readonly layer: string;
  /** The values of `--task` that select this probe; `*` is all of them. */
  readonly tasks: readonly string[];
  /** It runs if the repository has code in one of these Linguist languages; `*` is always. */
  readonly languages: readonly string[];
  /** The names of the probes whose outputs it reads. */
  readonly requires: readonly string[];
  /** Globs, relative to the root, for the files that it may see. */
  readonly declaredInputs: readonly string[];
  readonly timeoutSeconds: number;
  readonly schema: z.ZodType<Facts>;
  run(snapshot: RepoSnapshot, context: ProbeContext): Promise<ProbeResult<Facts>>;
}

export type ProbeDefinition<Facts> = Partial<Probe<Facts>> &
  Pick<Probe<Facts>, 'name' | 'version' | 'declaredInputs' | 'schema' | 'run'>;

/** Fills in the defaults: every task, every language, no requirements and thirty seconds. */
export function defineProbe<Facts>(definition: ProbeDefinition<Facts>): Probe<Facts> {
  return {
    layer: 'custom',
    tasks: ['*'],
    languages: ['*'],
    requires: [],
    timeoutSeconds: 30,
    ...definition,
  };
}
