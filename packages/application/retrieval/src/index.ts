export type { RetrievalPorts } from './ports.ts';
