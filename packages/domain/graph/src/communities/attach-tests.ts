import { folderOf } from '@codegenie/formats/paths';
import { add, ranked } from '../tally.ts';
import { stemOf, wordsOf } from '../words.ts';
import type { Uses } from './ties.ts';

const TEST_WORD = /^(?:tests?|spec|it)$/;

/**
 * The community of each test: that of a file which it uses and is named after, or else the one that
 * it uses most. What many tests use says little of any of them, and counts for less.
 */
export function attachTests(
  tests: ReadonlyMap<string, Uses>,
  communityOf: ReadonlyMap<string, string>,
): Map<string, string> {
  const users = new Map<string, number>();
  for (const { files } of tests.values()) for (const path of files.keys()) add(users, path, 1);
  const attached = new Map<string, string>();
  for (const [test, { files }] of tests) {
    const used = [...files].filter(([path]) => communityOf.has(path));
    const namesakes = used.filter(([path]) => subjectOf(path) === subjectOf(test));
    const beside = namesakes.filter(([path]) => folderOf(path) === folderOf(test));
    const votes = new Map<string, number>();
    for (const [path, weight] of [beside, namesakes].find(({ length }) => length > 0) ?? used) {
      add(votes, communityOf.get(path) as string, weight / (users.get(path) as number));
    }
    const [winner] = ranked(votes);
    if (winner !== undefined) attached.set(test, winner);
  }
  return attached;
}

function subjectOf(path: string): string {
  return wordsOf(stemOf(path))
    .filter((word) => !TEST_WORD.test(word))
    .join('');
}
