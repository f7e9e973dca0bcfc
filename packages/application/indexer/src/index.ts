export { type CurrentGraph, withGraph } from './current-graph.ts';
export type { GraphPorts, QuestionPorts } from './ports.ts';
export { hasGraph } from './store/storage.ts';
