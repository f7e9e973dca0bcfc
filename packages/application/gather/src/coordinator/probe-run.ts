import type { AuditedProbe, Probe, ProbeOutput } from '@codegenie/contracts';
import type { FAILURES } from '../artifact/repo-context.ts';

export const NOT_CACHED = 'its facts are not in the cache';

/** An output that has been checked and scrubbed. */
export interface Produced {
  readonly output: ProbeOutput;
  /** Stands for the output in the cache keys of what is derived from it. */
  readonly digest: string;
}

export interface Failure {
  readonly code: (typeof FAILURES)[number];
  readonly message: string;
}

/** `key` is where the output is cached. */
export type Execution =
  | { readonly kind: 'Ran' | 'CacheHit'; readonly produced: Produced; readonly key?: string }
  | {
      readonly kind: 'Ran';
      readonly produced?: never;
      readonly key?: never;
      readonly failure: Failure;
    }
  | {
      readonly kind: 'Skipped';
      readonly produced?: never;
      readonly key?: never;
      readonly reason: string;
    };

export type ProbeRun = Execution & { readonly probe: Probe; readonly milliseconds: number };

/** Why a probe gave no output, if it gave none. */
export function reasonOf(run: Execution): string | undefined {
  if (run.kind === 'Skipped') return run.reason;
  return run.produced ? undefined : run.failure.message;
}

export function audited(run: ProbeRun): AuditedProbe {
  const { probe, kind: execution, milliseconds, key: cacheKey } = run;
  const { name, version } = probe;
  return {
    name,
    version,
    execution,
    status: statusOf(run),
    milliseconds,
    cacheKey,
    reason: reasonOf(run),
  };
}

function statusOf(run: Execution): AuditedProbe['status'] {
  if (run.kind === 'Skipped') return 'skipped';
  if (run.produced) return 'ok';
  return run.failure.code === 'timeout' ? 'timeout' : 'failed';
}
