export type { ImpactPorts } from './ports.ts';
