export { createSanitizer } from './sanitizer.ts';
export { redactCode, redactSecrets, redactTokens } from './secret-values.ts';
