export { type CurrentGraph, withGraph } from './current-graph.ts';
export type { BuildPorts, GraphPorts, QueryPorts, QuestionPorts } from './ports.ts';
export { findTarget } from './questions/target.ts';
export { hasGraph } from './store/index-file.ts';
