export {
  defineProbe,
  type Probe,
  type ProbeContext,
  type ProbeOutput,
  type ProbeResult,
  type RepoSnapshot,
} from '@codegenie/contracts';
export { type BuildFacts, build } from './build/index.ts';
export { builtinProbes } from './builtin.ts';
export { type CiFacts, ci } from './ci/index.ts';
export { type DependencyFacts, dependencies } from './dependencies/index.ts';
export { type DeploymentFacts, deployment } from './deployment/index.ts';
export { type DocumentationFacts, documentation } from './documentation/index.ts';
export { type EntryPointFacts, entryPoints } from './entry-points/index.ts';
export { type FrameworkFacts, frameworks } from './frameworks/index.ts';
export { type LanguageFacts, languageDetection } from './languages/index.ts';
export { type OwnershipFacts, ownership } from './ownership/index.ts';
export { runProbe } from './run-probe.ts';
export { type TestFacts, tests } from './tests/index.ts';
export { type WorkspaceFacts, workspaces } from './workspaces/index.ts';
