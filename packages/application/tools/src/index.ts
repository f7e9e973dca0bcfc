export { diagnosticsOf } from './diagnostics/index.ts';
export { openBackups } from './files/backups.ts';
export { openKeptGrants } from './permissions/kept-grants.ts';
export { createToolbox } from './toolbox.ts';
