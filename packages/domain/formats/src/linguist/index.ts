export * from './classifier.ts';
export type { Language } from './data.ts';
export { isGeneratedContent, isGeneratedName } from './generated.ts';
export type { Role } from './roles.ts';
