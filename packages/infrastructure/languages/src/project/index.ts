export { extractor } from './extract.ts';
export { openProjects } from './resolve.ts';
