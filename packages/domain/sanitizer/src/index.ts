export { createSanitizer } from './sanitizer.ts';
export { isSecretFile } from './secret-files.ts';
export { redactCode, redactSecrets, redactTokens } from './secret-values.ts';
