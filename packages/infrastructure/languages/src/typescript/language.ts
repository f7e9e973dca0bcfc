import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { openModulesWith } from '../open-modules.ts';
import { CALL_NAME } from './call-name.ts';
import { fileRouteOf } from './file-routes.ts';

export const typescript: LanguageModule = {
  name: 'typescript',
  rules: {
    prelude: '/typescript',
    preludePackages: new Set(),
    constructorName: 'constructor',
    callName: CALL_NAME,
    constructsByCall: false,
    wildcardsBind: false,
    erasesTypes: true,
  },
  costPerMegabyte: 60,
  dialectOf(path) {
    const dialect = BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
    const route = dialect && fileRouteOf(path);
    if (route) return { ...dialect, name: `${dialect.name} ${route}` };
    return dialect === ts && /\.d\.[cm]?ts$/.test(path) ? declarations : dialect;
  },
  loadExtractor: async () => (await import('./extract/index.ts')).extractor,
  openModules: async (snapshot) =>
    openModulesWith(snapshot, (await import('./modules/index.ts')).openTypeScriptModules),
};

const dialect = (name: string, label: string): Dialect => ({
  name,
  label,
  kind: 'file',
  language: typescript,
});
const ts = dialect('ts', 'TypeScript');
const declarations = dialect('dts', 'TypeScript');
const js = dialect('js', 'JavaScript');

const BY_EXTENSION = new Map([
  ...['.ts', '.mts', '.cts'].map((extension) => [extension, ts] as const),
  ...['.js', '.mjs', '.cjs', '.jsx'].map((extension) => [extension, js] as const),
  ['.tsx', dialect('tsx', 'TypeScript')],
  ['.vue', dialect('vue', 'Vue')],
  ['.svelte', dialect('svelte', 'Svelte')],
]);
