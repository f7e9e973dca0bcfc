import { type Part, partsOf } from './markdown.ts';
import { NAME, type Passage, passageOf } from './passage.ts';

/** A heading, a paragraph or a cell of a table. */
export interface Block extends Passage {
  /** What it stands under, the nearest first: the leads of its lists, and then the headings. */
  readonly above: readonly Passage[];
  /** Whether it opens an item of a list or is a cell, and so goes on from what is above it. */
  readonly isItem: boolean;
}

export interface Outline {
  readonly blocks: Block[];
  /** The code blocks. */
  readonly listings: { readonly text: string; readonly line: number }[];
}

export function outlineOf(markdown: string): Outline {
  const outline: Outline = { blocks: [], listings: [] };
  collect(partsOf(markdown), [], outline);
  return outline;
}

function collect(
  parts: readonly Part[],
  outer: readonly Passage[],
  outline: Outline,
  isInItem = false,
): void {
  let headings: (Passage & { readonly depth: number })[] = [];
  let lead: Passage[] = [];
  for (const [at, part] of parts.entries()) {
    if (part.token.type === 'heading_open') {
      const passage = passageOf(part);
      const depth = Number(part.token.tag.slice(1));
      headings = headings.filter((heading) => heading.depth < depth);
      outline.blocks.push({ ...passage, above: [...headings, ...outer], isItem: false });
      headings.unshift({ ...passage, depth });
      lead = [];
    } else if (part.token.type === 'paragraph_open') {
      const passage = passageOf(part);
      const isItem = isInItem && at === 0;
      outline.blocks.push({ ...passage, above: [...headings, ...outer], isItem });
      lead = [passage];
    } else collectInside(part, [...lead, ...headings, ...outer], outline);
  }
}

function collectInside(part: Part, above: readonly Passage[], outline: Outline): void {
  const { type, content } = part.token;
  if (type === 'fence' || type === 'code_block')
    outline.listings.push({ text: content, line: part.line });
  else if (type === 'table_open')
    for (const cell of cellsOf(part, above)) outline.blocks.push(cell);
  else collect(part.children, above, outline, type === 'list_item_open');
}

/** The first cell with a name is what its row is about, and a cell of one word, or "New file", may say what befalls it. */
function cellsOf(table: Part, outer: readonly Passage[]): Block[] {
  const [header = [], ...rows] = table.children
    .flatMap((section) => section.children)
    .map((row) => row.children.map(passageOf));
  return rows.flatMap((cells) => {
    const topic = cells.find(({ text }) => text.includes(NAME));
    const labels = cells.filter(({ text }) =>
      /^\w+$|^new (?:\w+ )?(?:file|module|class|function)\b/i.test(text),
    );
    return cells.map((cell, column) => {
      const own =
        cell === topic ? [...labels, ...header.slice(column, column + 1)] : [topic ?? cell];
      return { ...cell, above: [...own, ...outer], isItem: cell === topic };
    });
  });
}
