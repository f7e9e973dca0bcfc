import { compareText, memoized } from '@codegenie/contracts';
import { isAside } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';

interface Placed {
  readonly path?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** Product code, then tests, then examples and the like. Within each, in the order of the text. */
export function productFirst<Item extends Placed>(
  items: readonly Item[],
  isForTests: (item: Item) => boolean = () => false,
): Item[] {
  const rankOf = memoized((path: string | undefined): number => {
    if (path === undefined) return 1;
    if (isTestCode(path)) return 2;
    return isAside(path) ? 3 : 0;
  });
  const inline = new Set(items.filter((item) => rankOf(item.path) === 0 && isForTests(item)));
  const rank = (item: Item): number => (inline.has(item) ? 2 : rankOf(item.path));
  return [...items].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      compareText(a.path ?? '', b.path ?? '') ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
