import { code, prose } from '@codegenie/formats/markdown-text';
import { bestBlocks } from '../files/blocks.ts';
import type { Span } from '../files/texts.ts';
import type { RankedFile } from '../rank/files.ts';
import type { RankedSymbol } from '../rank/symbols.ts';
import type { Sources } from '../sources.ts';
import { codeForms, signatureForms } from './code-forms.ts';
import { type Focus, worthIn, worthOf } from './focus.ts';
import { type Form, type Item, plainItem } from './item.ts';

/** Judgments: what is worth less is shown only by its signature, or not at all. */
const MIN_FOR_BODY = 0.2;
const MIN_FOR_SIGNATURE = 0.08;

/** Above any part of any file. A judgment. */
const GIVEN_VALUE = 1.2;

/** A heading for each file, and its best parts below it. */
export async function fileItems(focus: Focus, sources: Sources): Promise<Item[]> {
  const items = await Promise.all(
    focus.files.map((file, rank) => itemsOf(file, rank, focus, sources)),
  );
  return items.flat();
}

async function itemsOf(
  file: RankedFile,
  rank: number,
  focus: Focus,
  sources: Sources,
): Promise<Item[]> {
  const parent = headingOf(file, rank);
  const whole: Item = {
    id: file.path,
    section: 'files',
    order: [rank, 1],
    value: GIVEN_VALUE,
    parent,
    forms: () => wholeForms(file.path, sources),
  };
  const parts = (await partsOf(file, focus, sources)).map((part, at): Item => {
    const { node, span } = part;
    const value = worthIn(file, part);
    return {
      id: span ? `${node.id}:${span.line}` : node.id,
      section: 'files',
      order: [rank, span?.line ?? node.line ?? 1],
      value: at === 0 ? Math.max(value, MIN_FOR_SIGNATURE) : value,
      parent,
      forms: async (room) =>
        value >= MIN_FOR_BODY
          ? codeForms(
              part,
              sources.current.graph,
              await sources.textOf(file.path),
              focus.query,
              room,
            )
          : signatureForms(part),
    };
  });
  return [
    parent,
    ...(focus.whole.has(file.entry) ? [whole] : []),
    ...parts.filter(({ value }) => value >= MIN_FOR_SIGNATURE),
  ];
}

/** Its symbols, or in a language that has none in the graph, its blocks. */
async function partsOf(
  file: RankedFile,
  { symbolsOf, query }: Focus,
  { index, textOf }: Sources,
): Promise<readonly (RankedSymbol & { span?: Span })[]> {
  const symbols = symbolsOf(file.entry);
  const [own] = symbols;
  if (!own || worthOf(file) < MIN_FOR_BODY || index.passagesOf(file.entry).length > 1)
    return symbols;
  const blocks = bestBlocks(await textOf(file.path), query);
  return blocks.length > 0
    ? blocks.map(({ score, ...span }) => ({ ...own, score, span }))
    : symbols;
}

async function wholeForms(path: string, { current: { graph }, textOf }: Sources): Promise<Form[]> {
  const text = await textOf(path);
  const span = { line: 1, endLine: text.lines.length };
  const subject = { node: graph.end(path), reason: 'it is the whole file', span };
  return codeForms(subject, graph, text, new Map(), Infinity);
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
