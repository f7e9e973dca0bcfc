export type * from './port.ts';
export * from './schema.ts';
