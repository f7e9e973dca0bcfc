import type { Graph } from '../view/graph.ts';
import { linksTo } from '../view/postings.ts';
import type { Usage } from '../view/usages.ts';

/** Each use of these nodes, in one pass over the index. */
export function usesOf(graph: Graph, ids: readonly string[]): (Usage & { readonly to: string })[] {
  const wanted = new Map(ids.map((id) => [id, true]));
  const found: (Usage & { to: string })[] = [];
  for (const view of graph.viewsUnder(ids.map(linksTo)))
    view.usages().each(wanted, new Map(), (to, usage) => found.push({ ...usage, to }));
  return found;
}
