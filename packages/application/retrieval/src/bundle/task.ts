import { uniqueBy } from '@codegenie/contracts';
import type { Given } from '../goal/given.ts';
import { readGoal } from '../goal/goal.ts';
import { byRarity } from '../postings/scores.ts';
import { type RankedFile, rankedFiles } from '../rank/files.ts';
import { evidenceFor } from '../rank/signals.ts';
import { type RankedSymbol, symbolRanker } from '../rank/symbols.ts';
import type { Sources } from '../sources.ts';
import { fileItems, headingOf } from './file-items.ts';
import { coreOf, type Focus } from './focus.ts';
import type { Item } from './item.ts';
import { mostUsedIn } from './most-used.ts';
import { neighbourItems } from './neighbour-items.ts';
import { pageItems } from './page-items.ts';
import { testItems } from './test-items.ts';

/** A judgment: a file with worse odds beside the best would be padding. */
const MIN_SCORE = 0.002;

/** Tests and pages have sections of their own, unless they are among this many best files. */
const LEADERS = 3;

/** All that a bundle for a goal, for some files, or for both may have. */
export async function taskItems(
  text: string,
  given: Given,
  maxFiles: number,
  sources: Sources,
): Promise<Item[]> {
  const { index } = sources;
  const goal = readGoal(text);
  const evidence = await evidenceFor(goal, given, sources);
  const ranked = rankedFiles(goal, evidence, index);
  const first = Array.from(
    given.files.keys(),
    (entry): RankedFile => ({
      entry,
      path: index.pathOf(entry),
      role: index.noteOf(entry).role,
      score: 1,
      reasons: ['it was given'],
      signals: {},
    }),
  );
  // What was given is known to matter, and the rest is only inferred.
  const others = ranked
    .filter(
      ({ score, role }, at) =>
        score >= MIN_SCORE && (at < LEADERS || (role !== 'test' && role !== 'docs')),
    )
    .map((file) => (first.length > 0 ? { ...file, score: file.score / (text ? 2 : 20) } : file));
  const files = uniqueBy([...first, ...others], ({ entry }) => entry);
  const surplus = files
    .splice(Math.max(maxFiles, first.length))
    .map((file): Item => ({ ...headingOf(file, Infinity), isOneTooMany: true }));

  const matching = symbolRanker(evidence, index);
  const mostUsed = mostUsedIn([...given.files.keys()], sources);
  const symbolsOf = (entry: number): RankedSymbol[] => {
    const named = given.files
      .get(entry)
      ?.map((node) => ({ node, score: 1, reason: 'it was given' }));
    if (named?.length) return named;
    return named && (!text || matching(entry).length === 0) ? mostUsed(entry) : matching(entry);
  };
  const focus: Focus = {
    files,
    ranked,
    symbolsOf,
    testsOf: symbolRanker(evidence, index, 'tests'),
    whole: new Set([...given.files].flatMap(([entry, named]) => (named.length > 0 ? [] : entry))),
    query: byRarity(goal.whole, index.text),
  };
  const core = coreOf(focus);
  return [
    ...(await fileItems(focus, sources)),
    ...surplus,
    ...neighbourItems(core, sources),
    ...(await testItems(core, focus, sources)),
    ...pageItems(core, focus, sources),
  ];
}
