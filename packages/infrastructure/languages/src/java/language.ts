import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { openModulesWith } from '../open-modules.ts';
import { CALL_NAME, CONSTRUCTOR } from './names.ts';

const PRELUDE_PACKAGES = [
  'java.lang',
  'java.lang.ref',
  'java.util',
  'java.util.concurrent',
  'java.util.concurrent.atomic',
  'java.util.function',
  'java.util.stream',
  'com.google.common.base',
  'com.google.common.collect',
  'org.mockito',
];

export const java: LanguageModule = {
  name: 'java',
  rules: {
    prelude: '/java',
    preludePackages: new Set(PRELUDE_PACKAGES.map((name) => `java:${name}`)),
    constructorName: CONSTRUCTOR,
    callName: CALL_NAME,
    constructsByCall: false,
    wildcardsBind: true,
    packages: { takes: (path) => (path.endsWith('.java') ? 'always' : undefined) },
    hasOverloads: true,
    namesOutsideTypes: true,
    keepsOutsideResults: true,
    withoutParameterNames: (text) =>
      text.replace(/(?<=[\w>\].])(?<!\bextends|\bsuper) \w+(?=[,)])/g, ''),
  },
  costPerMegabyte: 160,
  dialectOf: (path) => (path.endsWith('.java') ? plain : undefined),
  loadExtractor: async () => (await import('./extract/index.ts')).loadExtractor(),
  openModules: async (snapshot) =>
    openModulesWith(snapshot, (await import('./modules/index.ts')).openJavaModules),
};

const plain: Dialect = { name: 'java', label: 'Java', kind: 'file', language: java };
