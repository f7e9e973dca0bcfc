export type { HookPorts, InstallPorts } from './ports.ts';
