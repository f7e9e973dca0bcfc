/* What an extractor writes with. */

export { FactsBuilder, MODULE } from './builder.ts';
export { Declared, Facts, Mark } from './facts.ts';
export { Lines } from './lines.ts';
export type { ScopeRules } from './scopes.ts';
export type { Description } from './symbols.ts';
export * from './vocabulary.ts';
