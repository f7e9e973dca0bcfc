export { createSanitizer } from './sanitizer.ts';
