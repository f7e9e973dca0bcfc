import { isTestCode } from '@codegenie/formats/test-names';
import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { openModulesWith } from '../open-modules.ts';
import { CALL_NAME, moduleNameOf, TEST_DIALECT } from './names.ts';

/** Their containers and results are near enough to the standard library's to share its declarations. */
const PRELUDE_CRATES = [
  'anyhow',
  'arc-swap',
  'arrayvec',
  'color-eyre',
  'dashmap',
  'eyre',
  'futures',
  'hashbrown',
  'indexmap',
  'miette',
  'once_cell',
  'parking_lot',
  'rustc-hash',
  'serde_json',
  'smallvec',
  'tokio',
];

export const rust: LanguageModule = {
  name: 'rust',
  rules: {
    prelude: '/rust',
    preludePackages: new Set(['rust:std', ...PRELUDE_CRATES.map((name) => `cargo:${name}`)]),
    constructorName: '',
    callName: CALL_NAME,
    constructsByCall: false,
    wildcardsBind: false,
    wildcardsAreEqual: true,
    extensions: 'anywhere',
    declaredAs: moduleNameOf,
    namesOutsideTypes: true,
    hasBindings: true,
    macrosDefineNames: true,
    withoutParameterNames: (text) => text.replace(/(?<=[(,] ?)(?:mut )?[a-z_]\w*: /g, ''),
  },
  costPerMegabyte: 220,
  dialectOf(path) {
    if (!path.endsWith('.rs')) return undefined;
    return isTestCode(path) ? tests : plain;
  },
  loadExtractor: async () => (await import('./extract/index.ts')).loadExtractor(),
  openModules: async (snapshot) =>
    openModulesWith(snapshot, (await import('./modules/index.ts')).openRustModules),
};

const plain: Dialect = { name: 'rs', label: 'Rust', kind: 'file', language: rust };
const tests: Dialect = { ...plain, name: TEST_DIALECT };
