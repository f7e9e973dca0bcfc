export { FileChange } from './changes.ts';
export { type Linked, openLinker } from './linker.ts';
