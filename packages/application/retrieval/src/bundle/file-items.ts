import { code, prose } from '@codegenie/formats/markdown-text';
import type { RankedFile } from '../rank/files.ts';
import type { Sources } from '../sources.ts';
import { codeForms, signatureForms } from './code-forms.ts';
import { type Focus, worthIn, worthOf } from './focus.ts';
import { type Item, plainItem } from './item.ts';

/** Judgments: what is worth less is shown only by its signature, or not at all. */
const MIN_FOR_BODY = 0.2;
const MIN_FOR_SIGNATURE = 0.08;

/** A heading for each file, and its best symbols below it. */
export function fileItems(
  { files, symbolsOf, query }: Focus,
  { current, textOf }: Sources,
): Item[] {
  return files.flatMap((file, rank) => {
    const parent = headingOf(file, rank);
    const symbols = symbolsOf(file.entry).map((symbol, at): Item => {
      const value = worthIn(file, symbol);
      return {
        id: symbol.node.id,
        section: 'files',
        order: [rank, symbol.node.line ?? 1],
        value: at === 0 ? Math.max(value, MIN_FOR_SIGNATURE) : value,
        parent,
        forms: async (room) =>
          value >= MIN_FOR_BODY
            ? codeForms(symbol, current.graph, await textOf(file.path), query, room)
            : signatureForms(symbol),
      };
    });
    return [parent, ...symbols.filter(({ value }) => value >= MIN_FOR_SIGNATURE)];
  });
}

/** A file's name costs little, so it goes before the bodies of better files. */
export function headingOf(file: RankedFile, rank: number): Item {
  const { path, role, score, reasons, signals } = file;
  const reason = `${reasons.join('; ').replace(/^(?:the|its?|commit) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
  return plainItem(`### ${code(path)}\n\n${prose(reason)}`, {
    id: path,
    section: 'files',
    order: [rank, 0],
    value: worthOf(file) + 3 / (rank + 1),
    file: { path, role, score: Number(score.toPrecision(3)), reason, signals },
  });
}
