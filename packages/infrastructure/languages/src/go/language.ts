import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { openModulesWith } from '../open-modules.ts';
import { CALL_NAME, TEST_DIALECT } from './names.ts';
import { withoutParameterNames } from './parameters.ts';
import { sees, takes } from './visibility.ts';

const PRELUDE_PACKAGES = ['cmp', 'fmt', 'io', 'iter', 'maps', 'slices', 'sync', 'sync/atomic'];

export const go: LanguageModule = {
  name: 'go',
  rules: {
    prelude: '/go',
    preludePackages: new Set(PRELUDE_PACKAGES.map((name) => `go:${name}`)),
    constructorName: '',
    callName: CALL_NAME,
    constructsByCall: false,
    wildcardsBind: true,
    packages: { takes, sees, runsOnImport: true },
    extensions: 'in its folder',
    inheritsByDepth: true,
    implementsByShape: true,
    namesOutsideTypes: true,
    keepsOutsideResults: true,
    withoutParameterNames,
  },
  costPerMegabyte: 200,
  dialectOf(path) {
    if (!path.endsWith('.go')) return undefined;
    return takes(path) === 'for tests' ? tests : plain;
  },
  loadExtractor: async () => (await import('./extract/index.ts')).loadExtractor(),
  openModules: async (snapshot) =>
    openModulesWith(snapshot, (await import('./modules/index.ts')).openGoModules),
};

const plain: Dialect = { name: 'go', label: 'Go', kind: 'file', language: go };
const tests: Dialect = { ...plain, name: TEST_DIALECT };
