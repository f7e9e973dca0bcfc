export { extractor } from './extract.ts';
export { openPages } from './resolve.ts';
