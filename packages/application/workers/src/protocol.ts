import type { ModelRequest, Step, ToolCall } from '@codegenie/agent-model';
import type { Conclusion, Job } from './job.ts';

/* A frame is one line of JSON. A worker has at most one request open, so a reply needs no id. */

export const PROTOCOL_VERSION = 1;
/** A judgment. */
export const HEARTBEAT_MS = 5000;
/** An exception is 1, as in any Node program. */
export const EXIT = { delivered: 0, protocol: 2, orphaned: 4 } as const;

export type ParentFrame =
  | { readonly kind: 'start'; readonly version: number; readonly job: Job }
  | { readonly kind: 'reply'; readonly value: unknown };

export type WorkerFrame =
  | { readonly kind: 'heartbeat' }
  | { readonly kind: 'model.request'; readonly request: ModelRequest; readonly isShown: boolean }
  | { readonly kind: 'tool.call'; readonly call: ToolCall }
  | { readonly kind: 'worker.checkpoint'; readonly step: Step }
  | { readonly kind: 'log'; readonly text: string }
  | { readonly kind: 'worker.result'; readonly conclusion: Conclusion }
  | { readonly kind: 'protocol.error'; readonly text: string };

export interface WorkerProcess {
  send(line: string): void;
  /** After its last line. `how` is such as `exited with code 1`. */
  readonly ended: Promise<{ readonly how: string; readonly stderr: string }>;
  kill(): void;
}

export type StartWorker = (onLine: (line: string) => void) => WorkerProcess;
