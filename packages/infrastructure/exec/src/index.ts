export { createProcesses } from './processes.ts';
export { createToolCheck } from './tool-check.ts';
