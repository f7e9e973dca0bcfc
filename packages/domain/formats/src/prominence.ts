import { compareText } from '@codegenie/contracts';
import { depthOf, folderOf } from './paths.ts';
import { isAside } from './place.ts';

/**
 * Orders things by their files for a newcomer: shallow ones first, then those in hidden folders, and
 * examples and the like last. Those of one folder keep the order that they came in.
 */
export function byProminence<Item extends string | { readonly source: string }>(
  items: readonly Item[],
): Item[] {
  return items
    .map((item) => {
      const path: string = typeof item === 'string' ? item : item.source;
      return { item, tier: tierOf(path), depth: depthOf(path), folder: folderOf(path) };
    })
    .sort((a, b) => a.tier - b.tier || a.depth - b.depth || compareText(a.folder, b.folder))
    .map(({ item }) => item);
}

function tierOf(path: string): number {
  if (isAside(path)) return 2;
  return /(?:^|\/)\.[^/]+\//.test(path) ? 1 : 0;
}
