import type { ToolStatus } from './processes.ts';

export interface AuditedProbe {
  readonly name: string;
  readonly version: string;
  readonly execution: 'Ran' | 'CacheHit' | 'Skipped';
  readonly status: 'ok' | 'failed' | 'timeout' | 'skipped';
  readonly milliseconds: number;
  readonly cacheKey?: string | undefined;
  /** Why it failed or was skipped. */
  readonly reason?: string | undefined;
}

export interface AuditedRun {
  readonly commit: string | null;
  readonly task: string | null;
  readonly tools: readonly ToolStatus[];
  readonly commands: readonly (readonly string[])[];
  readonly probes: readonly AuditedProbe[];
}

export interface AuditProblem {
  /** Relative to the context folder. */
  readonly path: string;
  readonly problem: string;
}

export interface AuditLog {
  /** Keeps a record of the run and a copy of its artifact, and only the latest `keepRuns` of them. */
  record(run: AuditedRun, artifact: string, keepRuns: number): void;
  /** Checks every record against its copy, and the current artifact against the records. */
  verify(artifactPath: string): { readonly runs: number; readonly problems: AuditProblem[] };
}
