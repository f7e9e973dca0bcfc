export { readOptionalText } from './read-file.ts';
export { findRoot, resolveRoot } from './root.ts';
export { startListing } from './working-tree.ts';
