import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isProductSource, mainLanguage, sourcesIn } from '../language.ts';
import { trackedFiles } from '../repository.ts';

const K1 = 1.2;
const B = 0.75;

/** Plain BM25 over each file's path and text. It is told which files are product code. */
export function rankByBm25(root: string, text: string): string[] {
  const tracked = trackedFiles(root);
  const query = countsIn(text).counts;
  const files = sourcesIn(mainLanguage(tracked), tracked)
    .filter(
      (path) =>
        isProductSource(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
    )
    .map((path) => ({
      path,
      score: 0,
      ...countsIn(`${path} ${readFileSync(join(root, path), 'utf8')}`),
    }));
  const mean = files.reduce((sum, { length }) => sum + length, 0) / files.length;
  for (const [word, times] of query) {
    const having = files.filter(({ counts }) => counts.has(word));
    const rarity = Math.log(1 + (files.length - having.length + 0.5) / (having.length + 0.5));
    for (const file of having) {
      const count = file.counts.get(word) as number;
      file.score +=
        (times * rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * file.length) / mean));
    }
  }
  return files.sort((a, b) => b.score - a.score).map(({ path }) => path);
}

function countsIn(text: string): { counts: Map<string, number>; length: number } {
  const words = text.toLowerCase().match(/\w+/g) ?? [];
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { counts, length: words.length };
}
