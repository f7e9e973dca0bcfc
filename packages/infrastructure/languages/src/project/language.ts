import { nameOf } from '@codegenie/formats/paths';
import { isForeign } from '@codegenie/formats/place';
import { JUSTFILES, MAKEFILES, TASKFILES } from '@codegenie/formats/task-file-names';
import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { MENTION_RULES } from '../mentions.ts';
import { openModulesWith } from '../open-modules.ts';
import { type Format, MANIFESTS } from './format-names.ts';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

export const project: LanguageModule = {
  name: 'project',
  rules: MENTION_RULES,
  costPerMegabyte: 0,
  allowsLongLines: true,
  dialectOf(path) {
    const dialect = BY_NAME.get(nameOf(path));
    if (dialect) return isForeign(path) ? undefined : dialect;
    return WORKFLOW.test(path) ? workflow : undefined;
  },
  loadExtractor: async () => (await import('./index.ts')).extractor,
  async openModules(snapshot) {
    const { resolve } = await openModulesWith(snapshot, (await import('./index.ts')).openProjects);
    // A bad manifest is reported when its own facts are extracted.
    return { resolve, warnings: () => [] };
  },
};

const workflow = dialectOf('workflow', 'GitHub Actions');

const BY_NAME = new Map([
  ...MANIFESTS.flatMap((name) => named([name], dialectOf(name, 'Manifest'))),
  ...named(MAKEFILES, dialectOf('make', 'Makefile')),
  ...named(JUSTFILES, dialectOf('just', 'Just')),
  ...named(TASKFILES, dialectOf('task', 'Taskfile')),
]);

function dialectOf(name: Format, label: string): Dialect {
  return { name, label, kind: 'file', language: project };
}

function named(names: readonly string[], dialect: Dialect): [string, Dialect][] {
  return names.map((name) => [name, dialect]);
}
