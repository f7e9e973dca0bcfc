import { uniqueBy } from '@codegenie/contracts';
import type { FileIndex } from '../files/file-index.ts';
import type { FileText } from '../files/texts.ts';
import { bestOf, scorePassages } from '../postings/scores.ts';
import { countedTerms } from '../words/query.ts';
import { wordsOf } from '../words/terms.ts';
import type { Hit } from './signal.ts';

/* Judgments. */
const MAX_MESSAGES = 6;
const CANDIDATES = 6;
const MIN_RUN = 3;
const FULL_RUN = 6;

/** The code that has a message's words in their order. Values that were put into it may be missing. */
export async function sourcesOfMessages(
  messages: readonly string[],
  index: FileIndex,
  textOf: (path: string) => Promise<FileText>,
): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (const message of messages.slice(-MAX_MESSAGES)) {
    const { bm25 } = scorePassages(index.text, countedTerms(message), false);
    const source = bm25.found.filter(
      (passage) => index.noteOf(index.entryAt(passage)).role === 'source',
    );
    const found = [];
    for (const passage of bestOf(
      source,
      CANDIDATES,
      (each) => bm25.of(each),
      (a, b) => index.compare(a, b),
    )) {
      const { line = 1, endLine } = index.nodeAt(passage);
      const text = (await textOf(index.pathOf(index.entryAt(passage)))).lines
        .slice(line - 1, endLine)
        .join(' ');
      found.push({ passage, run: longestRun(signsOf(message), ` ${signsOf(text).join(' ')} `) });
    }
    const longest = Math.max(MIN_RUN, ...found.map(({ run }) => run));
    const best = found.filter(({ run }) => run === longest);
    const files = uniqueBy(best, ({ passage }) => index.entryAt(passage)).length;
    const strength = Math.min(1, longest / FULL_RUN) / files;
    hits.push(
      ...best.map(({ passage }) => ({
        passage,
        strength,
        reason: 'it has a message that the goal quotes',
      })),
    );
  }
  return hits;
}

/** Words, or in Chinese, characters. */
function signsOf(text: string): string[] {
  return wordsOf(/[^\0-\u2e7f]/.test(text) ? text.replace(/\p{scx=Han}/gu, ' $& ') : text);
}

function longestRun(words: readonly string[], text: string): number {
  let longest = 0;
  for (let start = 0; start + longest < words.length; ) {
    if (text.includes(` ${words.slice(start, start + longest + 1).join(' ')} `)) longest++;
    else start++;
  }
  return longest;
}
