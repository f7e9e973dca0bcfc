export * from './agent-files.ts';
export * from './codeowners.ts';
export * from './decisions.ts';
export { type DocsFolder, docsFiles, findDocsFolders } from './docs-folders.ts';
export * from './guides.ts';
export * from './readme.ts';
