export * from './collections.ts';
export * from './errors.ts';
export * from './glob.ts';
export * from './memory-snapshot.ts';
export * from './probe.ts';
export * from './suggest.ts';
