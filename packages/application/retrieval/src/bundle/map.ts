import { compareText, counted } from '@codegenie/contracts';
import { Field } from '../postings/model.ts';
import { bestOf } from '../postings/scores.ts';
import { countUsers } from '../rank/centrality.ts';
import type { RankedFile } from '../rank/files.ts';
import type { Sources } from '../sources.ts';
import { signatureForms } from './code-forms.ts';
import { headingOf } from './file-items.ts';
import type { Item } from './item.ts';
import { mostUsedIn } from './most-used.ts';
import { overviewItems } from './overview.ts';

/** A judgment: how many files are looked into for each that is shown. */
const CANDIDATES = 4;

/** A map of the repository, or of some of its files: its parts, and the signatures that most code uses. */
export function mapItems(entries: readonly number[], maxFiles: number, sources: Sources): Item[] {
  const { current, index, commits } = sources;
  const source = entries.filter((entry) => index.noteOf(entry).role === 'source');
  const importersOf = countUsers(
    source.map((entry) => index.pathOf(entry)),
    current,
  );
  const changesOf = (entry: number): number =>
    commits.postingsOf(Field.exact, index.pathOf(entry)).length;
  const byPath = (a: number, b: number): number => compareText(index.pathOf(a), index.pathOf(b));
  // What is both used and worked on is the heart of a project. What is only used is a utility.
  const weightOf = (users: number, entry: number): number =>
    Math.log(2 + users) * Math.log(2 + changesOf(entry));
  const candidates = bestOf(
    source,
    maxFiles * CANDIDATES,
    (entry) => weightOf(importersOf(index.pathOf(entry)), entry),
    byPath,
  );
  const symbolsOf = mostUsedIn(candidates, sources);
  const scoreOf = (entry: number): number =>
    weightOf(
      symbolsOf(entry).reduce((sum, { users }) => sum + users, 0),
      entry,
    );
  const best = bestOf(candidates, maxFiles, scoreOf, byPath);

  const files = best.flatMap((entry, rank) => {
    const path = index.pathOf(entry);
    const reasons = [
      ...(importersOf(path) > 0
        ? [`${counted(importersOf(path), 'file imports or names', 'files import or name')} it`]
        : []),
      ...(changesOf(entry) > 0 ? [`${counted(changesOf(entry), 'recent commit')} changed it`] : []),
    ];
    const score = scoreOf(entry) / scoreOf(best[0] as number);
    const file: RankedFile = {
      entry,
      path,
      role: 'source',
      score,
      reasons: reasons.length > 0 ? reasons : ['it is source'],
      signals: {},
    };
    const parent = { ...headingOf(file, rank), value: score };
    const symbols = symbolsOf(entry).map(
      (symbol, at): Item => ({
        id: symbol.node.id,
        section: 'files',
        order: [rank, symbol.node.line ?? 1],
        value: score * 0.9 ** at,
        parent,
        forms: () => signatureForms(symbol),
      }),
    );
    return [parent, ...symbols];
  });
  return [...overviewItems(entries, sources), ...files];
}
