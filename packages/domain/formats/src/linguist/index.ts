export * from './classifier.ts';
export type { Language } from './data.ts';
export type { Role } from './roles.ts';
