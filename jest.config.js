export default {
  roots: ['apps', 'packages', 'tools', 'test'].map((folder) => `<rootDir>/${folder}`),
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } },
    ],
  },
  testTimeout: 60_000,
  collectCoverageFrom: ['{apps,packages}/**/src/**/*.ts', '!**/*.generated.*'],
  coverageReporters: ['text-summary', 'html'],
  coverageThreshold: { global: { lines: 85, branches: 75 } },
};
