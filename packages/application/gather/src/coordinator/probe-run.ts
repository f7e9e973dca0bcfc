import type { Probe, ProbeOutput } from '@codegenie/contracts';

export const FAILURES = ['error', 'timeout', 'invalid_output', 'secret_field'] as const;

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

export type Execution =
  | { readonly kind: 'Ran'; readonly produced: Produced; readonly failure?: undefined }
  | { readonly kind: 'Ran'; readonly produced?: undefined; readonly failure: Failure }
  | { readonly kind: 'CacheHit'; readonly produced: Produced; readonly key: string }
  | { readonly kind: 'Skipped'; readonly produced?: undefined; readonly reason: string };

export type ProbeRun = Execution & { readonly probe: Probe; readonly milliseconds: number };

/** Why a probe gave no output, if it gave none. */
export function reasonOf(run: Execution): string | undefined {
  if (run.kind === 'Skipped') return run.reason;
  return run.kind === 'Ran' ? run.failure?.message : undefined;
}
