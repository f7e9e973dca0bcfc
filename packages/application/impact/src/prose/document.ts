import { counted } from '@codegenie/contracts';
import { bullets } from '@codegenie/formats/markdown-text';

/** GitHub refuses a comment of over 65,536 characters. The rest is for what a workflow adds. */
export const MAX_LENGTH = 60_000;

/** How many items a fold may hold. Each is tried in turn, until the text fits. */
const FOLD_SIZES = [50, 10, 0];

const CUT_SHORT = 'Some parts are left out, since they do not fit in a comment.';

/** Markdown, given the number of items that a fold may hold. An empty one is left out. */
export type Block = string | ((foldSize: number) => string);

/** A heading over its blocks. Nothing at all if they are empty. */
export function section(heading: string, blocks: readonly Block[]): Block {
  return (foldSize) => {
    const body = joined(blocks, foldSize);
    return body && `### ${heading}\n\n${body}`;
  };
}

/** The first items, and the next ones in a fold. `mark` is `- [ ]` for a list of tasks. */
export function list(items: readonly string[], shown: number, mark = '-'): Block {
  // A fold would take the place of a single item.
  if (items.length <= shown + 1) return bullets(items, mark);
  const rest = folded(counted(items.length - shown, 'more', 'more'), items.slice(shown), mark);
  return (foldSize) => joined([bullets(items.slice(0, shown), mark), rest], foldSize);
}

/** A list that is closed at first. Its label is HTML, so it must have no text of the repository. */
export function folded(label: string, items: readonly string[], mark = '-'): Block {
  return (foldSize) => {
    if (items.length === 0) return '';
    if (foldSize === 0) return `${label}, not listed.`;
    const more = items.length - foldSize;
    const body = bullets(items.slice(0, foldSize), mark);
    return fold(label, more > 0 ? `${body}\n\nAnd ${counted(more, 'more', 'more')}.` : body);
  };
}

/** The blocks, with no more than this many items in a fold. */
export function briefly(size: number, blocks: readonly Block[]): Block {
  return (foldSize) => joined(blocks, Math.min(size, foldSize));
}

export function fold(label: string, body: string): string {
  return `<details>\n<summary>${label}</summary>\n\n${body}\n\n</details>`;
}

/** No longer than `MAX_LENGTH`. The folds shrink first, and then the blocks that do not fit go. */
export function documentOf(blocks: readonly Block[]): string {
  for (const foldSize of FOLD_SIZES) {
    const text = `${joined(blocks, foldSize)}\n`;
    if (text.length <= MAX_LENGTH) return text;
  }
  const textOf = (some: readonly Block[]): string => `${joined([...some, CUT_SHORT], 0)}\n`;
  const kept: Block[] = [];
  for (const block of blocks) if (textOf([...kept, block]).length <= MAX_LENGTH) kept.push(block);
  return textOf(kept);
}

function joined(blocks: readonly Block[], foldSize: number): string {
  return blocks
    .map((block) => (typeof block === 'string' ? block : block(foldSize)))
    .filter(Boolean)
    .join('\n\n');
}
