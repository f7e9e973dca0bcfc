import { groupBy } from '@codegenie/contracts';
import type { NodeKind } from '../model.ts';
import { add, ranked } from '../tally.ts';
import type { Graph } from '../view/graph.ts';
import type { Uses } from './ties.ts';

/** A judgment. */
const CENTRAL_SYMBOLS = 5;

const TYPES: ReadonlySet<NodeKind> = new Set(['class', 'interface', 'type', 'enum']);

export interface MostUsed {
  /** The symbols of these files that the most files use. */
  centralOf(paths: readonly string[]): string[];
  /** The name of a file's most used class or type. */
  typeOf(path: string): string | undefined;
}

/** A class that is used stands for its members. Only the symbols that come near the top are looked up. */
export function mostUsedSymbols(uses: ReadonlyMap<string, Uses>, graph: Graph): MostUsed {
  const users = new Map<string, number>();
  for (const { symbols } of uses.values()) for (const id of symbols) add(users, id, 1);
  const byFile = groupBy(users, ([id]) => graph.pathOf(id));
  const first = (count: number, paths: readonly string[], kinds?: typeof TYPES): string[] => {
    const found: string[] = [];
    for (const id of ranked(paths.flatMap((path) => byFile.get(path) ?? []))) {
      if (users.has(graph.parentOf(id) ?? '') || kinds?.has(graph.kindOf(id)) === false) continue;
      if (found.push(id) === count) break;
    }
    return found;
  };
  return {
    centralOf: (paths) => first(CENTRAL_SYMBOLS, paths),
    typeOf: (path) => first(1, [path], TYPES).map((id) => graph.end(id).name)[0],
  };
}
