/* What JavaScript's imports and tests need. Unlike the main entry point, it does not load zod. */

export { entryPointsOf } from './ecosystems/npm/entry-points.ts';
export * from './ecosystems/npm/local-packages.ts';
export { type PackageJson, parsePackageJson } from './ecosystems/npm/package-json.ts';
export { PLACEHOLDER } from './ecosystems/npm/scripts.ts';
export { packageManagerIn } from './ecosystems/npm/tools.ts';
export * from './ecosystems/npm/tsconfig.ts';
export { at, entries, isFields, isTrue, list, text, texts } from './syntax/fields.ts';
export { parseJson } from './syntax/json.ts';
