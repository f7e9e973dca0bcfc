import { groupBy, uniqueBy } from '@codegenie/contracts';
import type { Graph } from '@codegenie/graph';
import type { Sources } from '../sources.ts';
import { nameOf, signatureForms } from './code-forms.ts';
import type { Core } from './focus.ts';
import type { Item } from './item.ts';

/* Judgments. */
const PER_KIND = 4;
const VALUE = 0.4;

const SHOWN_KINDS = /^(?:function|method|class|interface|type|enum|route)$/;

/** The signatures of what the core calls, what calls it, and what it stands on. */
export function neighbourItems(
  core: readonly Core[],
  { current: { graph }, index }: Sources,
): Item[] {
  const isSource = (id: string): boolean => {
    const entry = index.entryOf(graph.pathOf(id) ?? '');
    return entry !== undefined && index.noteOf(entry).role === 'source';
  };
  const all = core.flatMap(({ node, value }, rank) =>
    Object.entries(node.line ? neighboursOf(node.id, graph, isSource) : {}).flatMap(([how, ids]) =>
      ids
        .filter((id) => isSource(id) && !`${id}.`.startsWith(`${node.id}.`))
        .map((id) => graph.end(id))
        .filter(({ kind }) => SHOWN_KINDS.test(kind))
        .slice(0, PER_KIND)
        .map(
          (neighbour, at): Item => ({
            id: neighbour.id,
            section: 'neighbours',
            order: [rank, 0],
            value: value * VALUE * 0.85 ** at,
            forms: () =>
              signatureForms(
                { node: neighbour, reason: how.replace('@', () => nameOf(node)) },
                'place',
              ),
          }),
        ),
    ),
  );
  return uniqueBy(all, ({ id }) => id);
}

/** By the reason, in which `@` is the symbol. Those with the most calls come first. */
function neighboursOf(
  id: string,
  graph: Graph,
  isSource: (path: string) => boolean,
): Record<string, string[]> {
  const { view, symbol = 0 } = graph.locate(id) ?? {};
  const byCount = (ids: readonly string[]): string[] =>
    [...groupBy(ids, (each) => each)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([each]) => each);
  return {
    '@ stands on it': [
      ...(view?.usages().basesOf(symbol) ?? []),
      ...(view?.usages().ancestorsOf(symbol) ?? []),
    ],
    'it calls @': byCount(callersOf(id, graph, isSource)),
    '@ calls it': byCount(graph.callsFrom(id).flatMap(({ to }) => to)),
  };
}

/** A judgment: any of so many callers is as good as another, and finding them all would take long. */
const MAX_FILES = 30;

export function callersOf(id: string, graph: Graph, isWanted: (path: string) => boolean): string[] {
  return graph
    .pathsLinkingTo(id)
    .filter(isWanted)
    .slice(0, MAX_FILES)
    .flatMap((path) => graph.locate(path)?.view.usages().of(id) ?? [])
    .flatMap(({ kind, from }) => (kind === 'call' ? from : []));
}
