import { nameOf } from '@codegenie/formats/paths';
import type { FileIndex } from '../files/file-index.ts';
import { asFileName, exactly } from '../files/names.ts';
import { Field } from '../postings/model.ts';
import { spellingOf } from '../words/terms.ts';

/** A judgment: no name or path is longer. */
const MAX_LENGTH = 1000;

/** The passages that a query names: with 2 if it is their name as written, and 1 if it is spelt alike. */
export function exactMatches(typed: string, index: FileIndex): Map<number, number> {
  if (typed.length > MAX_LENGTH) return new Map();
  const spelling = spellingOf(typed);
  const alike = spelling ? index.text.passagesWith(Field.exact, spelling) : [];
  return new Map([
    ...alike.map((passage) => [passage, 1] as const),
    ...[...namedBy(typed, index), ...pastedAs(typed, index)].map(
      (passage) => [passage, 2] as const,
    ),
  ]);
}

/** A name may come with its class, its folders or its file. */
function namedBy(name: string, index: FileIndex): number[] {
  const under = (key: string): number[] => index.text.passagesWith(Field.exact, key);
  const last = name.split(/::|[.#/]/).at(-1) as string;
  const ends = [name, name.replace(/::|#/g, '.'), name.replace(/(?<!\.\w+)::|#/g, '.')];
  const hasEnd = (passage: number): boolean => {
    const id = `/${index.nodeAt(passage).id.replace(/#\d+$/, '')}`;
    return ['/', '::', '.'].some((before) => ends.some((end) => id.endsWith(before + end)));
  };
  const qualified =
    last === name ? [] : [...under(exactly(last)), ...under(asFileName(nameOf(name)))];
  return [...under(exactly(name)), ...under(asFileName(name)), ...qualified.filter(hasEnd)];
}

/** As copied from code or a log: `total()`, a name in quotes, `./src/cart.ts`, or `cart.ts:12` for what is there. */
function pastedAs(typed: string, index: FileIndex): number[] {
  const bare = typed.replace(/^[`'"](.+)[`'"]$/, '$1').replace(/^\.\/|\(\)$/g, '');
  const [, name = '', line] = /^(.*?)(?::(\d+)(?::\d+)?)?$/s.exec(bare) ?? [];
  return namedBy(name, index).map((passage) =>
    line && index.isFileAt(passage)
      ? (index.passageOf(index.graph.idAt(index.pathOf(index.entryAt(passage)), Number(line))) ??
        passage)
      : passage,
  );
}
