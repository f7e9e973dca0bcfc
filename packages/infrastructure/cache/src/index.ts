export { openCache } from './cache.ts';
