import { unique } from '@codegenie/contracts';
import type { NodeKind } from '@codegenie/graph';
import type { FileIndex } from '../files/file-index.ts';
import { exactly } from '../files/names.ts';
import type { Name } from '../goal/goal.ts';
import { Field } from '../postings/model.ts';
import { rarityOf } from '../postings/scores.ts';
import { spellingOf, termsOfWord } from '../words/terms.ts';
import type { Hit } from './signal.ts';

/** Judgments: a local or a field is seldom what is meant, and a name that many files define says little. */
const WORTH: Partial<Record<NodeKind, number>> = {
  field: 0.3,
  variable: 0.3,
  constant: 0.6,
  test: 0.3,
};
const MAX_FILES = 30;

/** The symbols that a goal names. */
export function definitionsOf(names: readonly Name[], index: FileIndex): Hit[] {
  return names.flatMap((name) => {
    const exact = index.text.passagesWith(Field.exact, exactly(name.name));
    const found =
      exact.length > 0
        ? exact
        : index.text
            .passagesWith(Field.exact, spellingOf(name.name))
            .filter((passage) => !index.isFileAt(passage));
    const meant = narrowed(found, name, index);
    const files = unique(meant.map((passage) => index.entryAt(passage))).length;
    if (files === 0 || files > MAX_FILES) return [];
    const strength =
      (name.likeness * (exact.length > 0 ? 1 : 0.5) * tellingOf(name, index)) / files ** 0.75;
    return meant.map((passage) => ({
      passage,
      strength: strength * (WORTH[index.kindAt(passage)] ?? 1),
      reason: `the goal names ${name.name}`,
    }));
  });
}

/** Those in source, and of those the ones in the class or the module that the goal puts before the name. */
function narrowed(all: readonly number[], name: Name, index: FileIndex): readonly number[] {
  const source = all.filter((passage) => index.noteOf(index.entryAt(passage)).role === 'source');
  const own = source.length > 0 ? source : all;
  const owner = own.length > 1 ? termsOfWord(name.owner ?? '').at(-1) : undefined;
  if (owner === undefined) return own;
  const inOwner = new Set(index.text.passagesWith(Field.place, owner));
  const within = own.filter((passage) => inOwner.has(passage));
  return within.length > 0 ? within : own;
}

/** About 1 for a name that the code seldom has, and more if the goal repeats it. */
function tellingOf({ name, count }: Name, { text }: FileIndex): number {
  const { length } = text.postingsOf(Field.body, termsOfWord(name).at(-1) ?? '');
  const rarity = rarityOf(length, text.totals.passages) / rarityOf(1, text.totals.passages);
  return Math.min(1, rarity) * (1 + Math.log(count) / 2);
}
