export {
  type Config,
  defineProbe,
  type ErrorCode,
  isCodegenieError,
  type LifecycleEvent,
  type Probe,
  type ProbeContext,
  type ProbeOutput,
  type ProbeResult,
  type RepoSnapshot,
} from '@codegenie/contracts';
export type { RepoContext } from '@codegenie/gather';
export { sectionOf } from '@codegenie/probes/summary';
export * as z from 'zod';
export {
  type Codegenie,
  createCodegenie,
  type InputOf,
  type ResultOf,
} from './create-codegenie.ts';
export type { CallOptions, CodegenieOptions, StreamOptions } from './options.ts';
export type { Method } from './use-cases.ts';
