export { auditVerify } from './audit-verify.ts';
export { cacheGc } from './cache-gc.ts';
export { doctor } from './doctor.ts';
export { gather } from './gather.ts';
