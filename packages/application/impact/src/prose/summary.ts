import { counted, sumBy } from '@codegenie/contracts';
import { code, prose, series } from '@codegenie/formats/markdown-text';
import type { Report } from '../report/schema.ts';
import { titleOf } from '../report/wording.ts';
import { type Block, folded, list } from './document.ts';

/* Judgments. */
const NAMES = 3;
const COMMITS = 8;

export function headingOf({ input }: Report): string {
  const more = input.given.length - NAMES;
  const title = titleOf({ ...input, given: input.given.slice(0, NAMES) }, code);
  return `## ${title}${more > 0 ? ` and ${more} more` : ''}`;
}

/** The risk, the size and the reach, in one paragraph. */
export function headlineOf(report: Report): string {
  const level = `**${report.risk.charAt(0).toUpperCase()}${report.risk.slice(1)} risk.**`;
  return [level, sizeOf(report), reachOf(report)].filter(Boolean).join(' ');
}

export function summaryOf(report: Report): Block[] {
  const causes = report.riskCauses.map(({ text }) => prose(text));
  return [headlineOf(report), list(causes, causes.length)];
}

/** Their subjects, oldest first. */
export function commitsOf({ commits }: Report): Block {
  const subjects = commits.map(({ subject }) => prose(subject)).reverse();
  if (subjects.length > COMMITS) return folded('Commits', subjects);
  return subjects.map((subject) => `> ${subjects.length > 1 ? '- ' : ''}${subject}`).join('\n');
}

export function linesOf(changes: Report['changes']): string {
  const added = sumBy(changes, ({ linesAdded }) => linesAdded);
  const removed = sumBy(changes, ({ linesRemoved }) => linesRemoved);
  return [added > 0 && `+${added}`, removed > 0 && `−${removed}`].filter(Boolean).join(' ');
}

function sizeOf({ input, changes, communities }: Report): string {
  if (input.kind === 'targets') return '';
  const lines = linesOf(changes);
  const parts = communities
    .filter(({ changedFiles }) => changedFiles > 0)
    .sort((a, b) => b.changedFiles - a.changedFiles)
    .map(({ name }) => code(name));
  const where =
    parts.length > 0
      ? `, in the ${parts.length > 1 ? 'parts' : 'part'} ${series(parts, NAMES)}`
      : '';
  return `It changes ${counted(changes.length, 'file')}${lines && ` (${lines})`}${where}.`;
}

function reachOf({ impactedFiles, impactedTests, testFiles }: Report): string {
  const countsOf = (possible: boolean): number[] =>
    [impactedFiles, impactedTests].map(
      (all) => all.filter((each) => each.possible === possible).length,
    );
  const [[files, tests], [moreFiles, moreTests]] = [countsOf(false), countsOf(true)];
  const sure = [
    files ? counted(files, 'other file') : '',
    tests ? `${tests} of ${counted(testFiles, 'test file')}` : '',
  ].filter(Boolean);
  const possible = [
    moreFiles ? counted(moreFiles, files ? 'more file' : 'other file') : '',
    moreTests ? counted(moreTests, tests ? 'more test file' : 'test file') : '',
  ].filter(Boolean);
  if (sure.length > 0)
    return `It affects ${series(sure)}${possible.length > 0 ? `, and possibly ${series(possible)}` : ''}.`;
  return possible.length > 0
    ? `It may affect ${series(possible)}.`
    : 'No other file and no test is known to depend on it.';
}
