import { groupBy, memoized, unique } from '@codegenie/contracts';
import { reachableFrom } from '../algorithms/reachable.ts';
import type { Graph } from '../view/graph.ts';
import type { OpenCall } from './open-calls.ts';
import type { NewLink } from './verdict.ts';

/**
 * The files that an answer stands on: the call's, the target's, and those that can give the receiver
 * its type. These are the files of what the caller names, itself or through others in its own file.
 */
export function involvementIn(
  graph: Graph,
): (call: OpenCall, links: readonly NewLink[]) => string[] {
  const usesIn = memoized((path: string) =>
    groupBy(
      graph.occurrencesIn(path).filter(({ kind }) => kind !== 'import' && kind !== 'export'),
      ({ from }) => from,
    ),
  );
  const filesOf = (ids: Iterable<string>): string[] =>
    unique([...ids].flatMap((id) => graph.pathOf(id) ?? []));
  const namedBy = memoized((from: string) => {
    const path = graph.pathOf(from) as string;
    const next = (id: string): string[] => {
      const named =
        usesIn(path)
          .get(id)
          ?.map(({ to }) => to) ?? [];
      // A function sees the variables of those around it, and a method its class's bases.
      const parent = graph.pathOf(id) === path ? graph.parentOf(id) : undefined;
      return parent === undefined || parent === path ? named : [parent, ...named];
    };
    return filesOf([from, ...reachableFrom(from, next)]);
  });
  return ({ from }, links) => unique([...namedBy(from), ...filesOf(links.map(([, id]) => id))]);
}
