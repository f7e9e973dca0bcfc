/* What resolving a JavaScript import needs. Unlike the main entry point, it does not load zod. */

export { entryPointsOf } from './ecosystems/npm/entry-points.ts';
export * from './ecosystems/npm/local-packages.ts';
export { type PackageJson, parsePackageJson } from './ecosystems/npm/package-json.ts';
export * from './ecosystems/npm/tsconfig.ts';
export { entries, text } from './syntax/fields.ts';
