export type { FindingPorts, PrdPorts } from './ports.ts';
