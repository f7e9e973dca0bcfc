import { counted, unique } from '@codegenie/contracts';
import type { RepoContext } from '@codegenie/gather';
import type { Row } from './row.ts';
import { sectionOf } from './section-of.ts';

/** What to read, and whom to ask. */
export const knowledgeRows: readonly ((context: RepoContext) => Row)[] = [
  (context) => {
    const { facts = {}, omitted = {} } = sectionOf(context, 'documentation');
    const decisions = (facts.decisions?.length ?? 0) + (omitted['facts.decisions'] ?? 0);
    const items = [
      ...(facts.readme ? [facts.readme.source] : []),
      ...(facts.folders ?? []).map(({ path, pages }) => `${path} (${counted(pages, 'page')})`),
      ...(decisions > 0 ? [counted(decisions, 'decision record')] : []),
      ...(facts.guides ?? []).map(({ source }) => source),
    ];
    const more = (omitted['facts.folders'] ?? 0) + (omitted['facts.guides'] ?? 0);
    return { label: 'Docs', items, more };
  },

  (context) => {
    const { facts, omitted } = sectionOf(context, 'documentation');
    const items = (facts?.agentFiles ?? []).map(({ source }) => source);
    return { label: 'For agents', items, more: omitted?.['facts.agentFiles'] };
  },

  (context) => {
    const { source, rules = [] } = sectionOf(context, 'ownership').facts ?? {};
    return { label: 'Owners', lead: source, items: unique(rules.flatMap(({ owners }) => owners)) };
  },
];
