import { termsOfWord, wordsOf } from './terms.ts';

/** Each term with its weight. */
export type Query = ReadonlyMap<string, number>;

/** English words that say nothing of a subject, as they are written in a sentence. */
const FILLERS = new Set(
  `a about actually after again all also am an and any anyone are as at be because been before being but by
  can cannot could did do does doesn don each for from had has have here how however i if in into is isn it
  its just ll may maybe me might more most much must my no nor not now of on once only or other our please
  probably really same seems should since so some something such than thank thanks that the their them then
  there these they think this those through to too us ve very was we were what when where whether which while
  who why will with would you your`.split(/\s+/),
);

export function isFiller(word: string): boolean {
  return FILLERS.has(word.toLowerCase());
}

/** How often each term occurs. Fillers count only where there is nothing else. */
export function countedTerms(text: string): Map<string, number> {
  const words = wordsOf(text);
  const telling = words.filter((word) => !isFiller(word));
  const counts = new Map<string, number>();
  for (const word of telling.length > 0 ? telling : words)
    for (const term of termsOfWord(word)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}
