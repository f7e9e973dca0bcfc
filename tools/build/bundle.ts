import type { UserConfig } from 'tsdown';
import { ROOT } from '../workspace.ts';
import { CYPHER_SCRIPT } from './cypher.ts';
import { inlineNumbers } from './inline-numbers.ts';
import { loaderPatches, PARSER_ENTRIES, WASM_PACKAGES, WASM_PATHS } from './parsers.ts';
import { thirdPartyNotices } from './third-party-notices.ts';

/**
 * Every published package is a bundle that carries the workspace code and libraries that it needs.
 * Only `external` packages are left for the user's package manager to install.
 */
export function bundle(config: UserConfig, external: readonly string[] = []): UserConfig {
  const isExternal = (id: string): boolean =>
    id.startsWith('node:') || external.some((name) => id === name || id.startsWith(`${name}/`));
  return {
    platform: 'node',
    target: 'node20.19',
    fixedExtension: false,
    logLevel: 'warn',
    failOnWarn: true,
    checks: { pluginTimings: false, legacyCjs: false },
    deps: { alwaysBundle: (id) => !isExternal(id), neverBundle: isExternal, onlyBundle: false },
    // Some libraries' `main` is a UMD file whose own imports no bundler can follow.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    plugins: [thirdPartyNotices()],
    ...config,
  };
}

/** Adds to a bundle what the code graph's parsers and its Cypher engine need beside it. */
export function withParsers(config: UserConfig, main: Record<string, string>): UserConfig {
  return {
    ...config,
    entry: { ...PARSER_ENTRIES, ...main },
    define: { BUNDLE_EXTENSION: JSON.stringify(config.format === 'cjs' ? '.cjs' : '.js') },
    copy: [config.copy ?? [], WASM_PATHS, CYPHER_SCRIPT].flat() as UserConfig['copy'],
    plugins: [inlineNumbers(), loaderPatches(), thirdPartyNotices(WASM_PACKAGES)],
  };
}

/** Users write probe schemas with zod, so a library must share their copy of it. */
export const LIBRARY_EXTERNALS: readonly string[] = ['zod'];

/** The agent's SQLite, which finds its prebuilt binary at run time. */
export const AGENT_EXTERNALS: readonly string[] = ['libsql'];

export function library(config: UserConfig = {}): UserConfig {
  const dts = {
    tsgo: { path: `${ROOT}/node_modules/typescript-native/bin/tsc` },
    tsconfig: `${ROOT}/tsconfig.json`,
  };
  return bundle({ entry: 'src/index.ts', dts, ...config }, LIBRARY_EXTERNALS);
}
