export type * from './modules.ts';
