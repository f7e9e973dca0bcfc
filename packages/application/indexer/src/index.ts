export { type CurrentGraph, withGraph } from './current-graph.ts';
export type { GraphPorts } from './ports.ts';
export { hasGraph } from './store/storage.ts';
