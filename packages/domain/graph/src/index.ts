export { Facts, Import } from './facts/facts.ts';
export { joinTexts, packSections, Sections } from './facts/sections.ts';
export { ImportFlag } from './facts/vocabulary.ts';
export { type Key, keyIn, keyOf } from './keys.ts';
export * from './language.ts';
export { Links, spellResolution } from './link/links.ts';
export type { Labelled, LinkRules, Program, SourceFile } from './link/program.ts';
export * from './model.ts';
export type * from './modules.ts';
export { shapeOf } from './shape.ts';
export type { FileRecord } from './view/file-view.ts';
export { externalNode, Graph, type GraphFiles } from './view/graph.ts';
export {
  counterpartOf,
  declares,
  isPublishing,
  linksTo,
  publishes,
  publishingKeysOf,
  quoteKeysOf,
  symbolKeysOf,
} from './view/postings.ts';
export { generatedImportsIn } from './view/unresolved.ts';
