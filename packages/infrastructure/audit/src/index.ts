export { openAuditLog } from './audit-log.ts';
