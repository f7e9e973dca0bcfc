import { isNumbered, isRecord } from '@codegenie/formats/decision-paths';
import type { Dialect } from '@codegenie/graph';
import type { LanguageModule } from '../extractor.ts';
import { MENTION_RULES } from '../mentions.ts';
import { openModulesWith } from '../open-modules.ts';
import type { Role } from './role.ts';

export const docs: LanguageModule = {
  name: 'docs',
  rules: MENTION_RULES,
  costPerMegabyte: 0,
  allowsLongLines: true,
  dialectOf(path) {
    const dialects = BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
    if (!dialects || !isRecord(path)) return dialects?.page;
    return isNumbered(path) ? dialects.record : dialects.unnumbered;
  },
  loadExtractor: async () => (await import('./index.ts')).extractor,
  async openModules(snapshot) {
    const { resolve } = await openModulesWith(snapshot, (await import('./index.ts')).openPages);
    // The configuration that it reads is Python's, which reports on it.
    return { resolve, warnings: () => [] };
  },
};

const markdown = dialectsOf('md', 'Markdown');

const BY_EXTENSION = new Map([
  ['.md', markdown],
  ['.markdown', markdown],
  ['.mdx', dialectsOf('mdx', 'MDX')],
  ['.rst', dialectsOf('rst', 'reStructuredText')],
]);

function dialectsOf(syntax: string, label: string): Record<Role, Dialect> {
  const dialect = (role: Role): Dialect => ({
    name: `${syntax}:${role}`,
    label,
    kind: role === 'page' ? 'doc' : 'decision',
    language: docs,
  });
  return { page: dialect('page'), record: dialect('record'), unnumbered: dialect('unnumbered') };
}
