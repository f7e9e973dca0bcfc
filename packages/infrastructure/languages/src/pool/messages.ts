import type { Extraction } from '@codegenie/graph';

export interface Request {
  readonly text: string;
  readonly language: string;
  readonly dialect: string;
}

/** A worker first says that it is ready, and then answers each request in turn. */
export type Reply = 'ready' | Extraction;

export interface WorkerData {
  /** Those whose parsers it loads before it is ready. */
  readonly languages: readonly string[];
}
