import { isVoid, OPENING_LENGTH, pageTitle, parseRecord } from '@codegenie/formats/pages';
import { type FactsBuilder, Use } from '@codegenie/graph/facts';
import type { Extractor } from '../extractor.ts';
import { scanMarkdown } from './markdown.ts';
import { References } from './references.ts';
import { scanRestructuredText } from './restructured-text.ts';
import type { Role } from './role.ts';

export const extractor: Extractor = {
  async extract(text, dialect, facts) {
    const [syntax, role] = dialect.split(':') as [string, Role];
    const opening = text.slice(0, OPENING_LENGTH).replaceAll('\r', '');
    if (role === 'page') facts.doc = pageTitle(opening) ?? '';
    const use = role === 'page' ? Use.document : await readRecord(opening, role, facts);
    if (use === undefined) return -1;
    const scan = syntax === 'rst' ? scanRestructuredText : scanMarkdown;
    scan(text, new References(facts, use));
    return -1;
  },
};

/** Notes a record's title, and says what it does to the files that it names, if it still holds. */
async function readRecord(
  opening: string,
  role: Role,
  facts: FactsBuilder,
): Promise<Use | undefined> {
  const { title = '', status } = await parseRecord(opening);
  facts.doc = title;
  if (!status) return role === 'record' ? Use.decide : Use.document;
  return isVoid(status) ? undefined : Use.decide;
}
