import { isTestCode } from '@codegenie/formats/test-names';
import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { openModulesWith } from '../open-modules.ts';
import { TEST_DIALECT } from './dialects.ts';
import { conftestsFor, submodulesOf } from './modules/layout.ts';

const PRELUDE_MODULES = [
  'builtins',
  'collections',
  'contextlib',
  'copy',
  'typing',
  'typing_extensions',
];

export const python: LanguageModule = {
  name: 'python',
  rules: {
    prelude: '/python',
    preludePackages: new Set(PRELUDE_MODULES.map((name) => `python:${name}`)),
    constructorName: '__init__',
    callName: '__call__',
    constructsByCall: true,
    wildcardsBind: true,
    erasesTypes: true,
    submodulesOf,
    providersFor: conftestsFor,
  },
  costPerMegabyte: 220,
  dialectOf(path) {
    if (!path.endsWith('.py') && !path.endsWith('.pyi')) return undefined;
    return isTestCode(path) ? tests : plain;
  },
  loadExtractor: async () => (await import('./extract/index.ts')).loadExtractor(),
  openModules: async (snapshot) =>
    openModulesWith(snapshot, (await import('./modules/index.ts')).openPythonModules),
};

const plain: Dialect = { name: 'py', label: 'Python', kind: 'file', language: python };
const tests: Dialect = { ...plain, name: TEST_DIALECT };
