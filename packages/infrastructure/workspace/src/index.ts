export { readOptionalText } from './read-file.ts';
export { findRoot, resolveRoot } from './root.ts';
export { workingTreeOpener } from './working-tree.ts';
