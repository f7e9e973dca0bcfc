import type { Repository, SuiteFinder } from './suite.ts';

/** The runners of some languages. Their code is loaded only if such a test is affected. */
export interface Family {
  readonly files: RegExp;
  load(repository: Repository): Promise<SuiteFinder>;
}

const FAMILIES: readonly Family[] = [
  {
    files: /\.[cm]?[jt]sx?$/,
    load: async (repository) => (await import('./javascript/index.ts')).scriptSuites(repository),
  },
  {
    files: /\.py$/,
    load: async (repository) => (await import('./python/index.ts')).pythonSuites(repository),
  },
  { files: /\.go$/, load: async (repository) => (await import('./go.ts')).goSuites(repository) },
  {
    files: /\.rs$/,
    load: async (repository) => (await import('./cargo/index.ts')).cargoSuites(repository),
  },
  {
    files: /\.(?:java|kt|groovy|scala)$/,
    load: async (repository) => (await import('./jvm/index.ts')).jvmSuites(repository),
  },
];

export function familyOf(path: string): Family | undefined {
  return FAMILIES.find(({ files }) => files.test(path));
}
