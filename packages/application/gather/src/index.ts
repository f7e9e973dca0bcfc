export {
  type RepoContext,
  repoContextSchema,
  type Section,
  sectionSchema,
} from './artifact/repo-context.ts';
export { collectOne } from './collect.ts';
export type { CollectPorts, GatherPorts } from './ports.ts';
export { runAlone } from './run-alone.ts';
export { auditVerify } from './use-cases/audit-verify.ts';
export { cacheGc } from './use-cases/cache-gc.ts';
export { doctor } from './use-cases/doctor.ts';
export { gather } from './use-cases/gather.ts';
