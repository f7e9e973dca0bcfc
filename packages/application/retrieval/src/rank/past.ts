import { compareText, counted } from '@codegenie/contracts';
import type { FileIndex } from '../files/file-index.ts';
import type { Goal } from '../goal/goal.ts';
import { commitAt, dayOf } from '../history/commit-index.ts';
import { Field } from '../postings/model.ts';
import { bestOf, scoreEntries } from '../postings/scores.ts';
import type { TextIndex } from '../postings/text-index.ts';
import { fileAt, type Hit, type Signal } from './signal.ts';

/* Judgments. */
const SIMILAR_COMMITS = 20;
const TITLE_WEIGHT = 2;
const MANY_COMMITS = 100;
const HALF_LIFE_DAYS = 60;

/** The files of the commits whose subjects are most like the goal. */
export function changedAlike({ title, whole }: Goal, commits: TextIndex, index: FileIndex): Hit[] {
  const query = new Map(
    Array.from(whole, ([term, weight]) => [term, weight + TITLE_WEIGHT * (title.get(term) ?? 0)]),
  );
  const scores = scoreEntries(commits, query);
  const best = bestOf(
    scores.found,
    SIMILAR_COMMITS,
    (entry) => scores.of(entry),
    (a, b) => compareText(commits.names[a] as string, commits.names[b] as string),
  );
  return best.flatMap((commit) => {
    const { id, paths } = commitAt(commits, commit);
    const entries = paths.flatMap((path) => index.entryOf(path) ?? []);
    const source = entries.filter((entry) => index.noteOf(entry).role === 'source').length;
    const strength =
      (scores.of(commit) / scores.of(best[0] as number)) ** 2 / Math.sqrt(source || 1);
    const reason = `commit ${id.slice(0, 7)}, whose subject is like the goal, changed it`;
    return entries.map((entry) => ({ passage: fileAt(entry, index), strength, reason }));
  });
}

/** What has often been changed is likely to be changed again. */
export function churnOf(commits: TextIndex, index: FileIndex): Signal {
  const countOf = (entry: number): number =>
    commits.postingsOf(Field.exact, index.pathOf(entry)).length;
  return {
    entries: [],
    valueOf: (entry) => Math.log1p(countOf(entry)) / Math.log(MANY_COMMITS),
    reasonOf: (entry) => `${counted(countOf(entry), 'recent commit')} changed it`,
  };
}

/** So is what is being worked on. A commit counts half for each `HALF_LIFE_DAYS` before the latest. */
export function recencyOf(commits: TextIndex, index: FileIndex): Signal {
  const today = commits
    .entries()
    .reduce((latest, commit) => Math.max(latest, dayOf(commits, commit)), 0);
  const countOf = (entry: number): number =>
    commits
      .passagesWith(Field.exact, index.pathOf(entry))
      .reduce((sum, commit) => sum + 0.5 ** ((today - dayOf(commits, commit)) / HALF_LIFE_DAYS), 0);
  return {
    entries: [],
    valueOf: (entry) => Math.log1p(countOf(entry)) / 3,
    reasonOf: () => 'it was changed lately',
  };
}
