export { createSanitizer } from './sanitizer.ts';
export { redactCode } from './secret-values.ts';
