import type { GraphNode } from '../model.ts';

/** Without the members of those that are there. */
export function outermost<Item>(items: readonly Item[], nodeOf: (item: Item) => GraphNode): Item[] {
  const ids = new Set(items.map((item) => nodeOf(item).id));
  return items.filter((item) => {
    const { id } = nodeOf(item);
    return ownerOf(id) === id || !ids.has(ownerOf(id));
  });
}

/** The id itself, for what is no member. */
export function ownerOf(id: string): string {
  const dot = id.lastIndexOf('.');
  return dot > id.indexOf('::') ? id.slice(0, dot) : id;
}
