import { compareText, groupBy } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import type { NodeKind } from '../model.ts';
import { add, ranked } from '../tally.ts';
import type { Graph } from '../view/graph.ts';
import { attachTests } from './attach-tests.ts';
import type { Communities, Community } from './model.ts';
import { namesOf } from './names.ts';
import { modularityOf, partition, strengthOf } from './partition.ts';
import { productOf } from './product.ts';
import { tiesOf, type Uses, usesOf } from './ties.ts';

export type { Communities, Community } from './model.ts';

/** A judgment. */
const CENTRAL_SYMBOLS = 5;

const TYPES: ReadonlySet<NodeKind> = new Set(['class', 'interface', 'type', 'enum']);

/** The same files always give the same answer. A higher resolution gives more and smaller ones. */
export function findCommunities(graph: Graph, resolution: number): Communities {
  const code = graph.paths.filter((path) => graph.isCode(path));
  const product = new Set(productOf(code));
  const usesBy = (paths: Iterable<string>): Map<string, Uses> =>
    new Map([...paths].map((path) => [path, usesOf(graph, path, (other) => product.has(other))]));
  const uses = usesBy(product);
  const ties = tiesOf(uses);
  const groups = partition(ties, resolution)
    .map((members) => {
      const strength = strengthOf(members, ties);
      const files = ranked(strength.within);
      return { ...strength, files, id: files[0] as string };
    })
    .sort((a, b) => b.files.length - a.files.length || compareText(a.id, b.id));

  const communityOf = new Map(groups.flatMap(({ id, files }) => files.map((path) => [path, id])));
  const tests = groupBy(attachTests(usesBy(code.filter(isTestCode)), communityOf), ([, id]) => id);
  const symbols = mostUsedFirst(uses, graph);
  const symbolsByFile = groupBy(symbols, (id) => graph.pathOf(id));
  const symbolsByCommunity = groupBy(symbols, (id) => communityOf.get(graph.pathOf(id) ?? ''));
  const typeOf = (path: string): string | undefined =>
    symbolsByFile
      .get(path)
      ?.map((id) => graph.end(id))
      .find(({ kind }) => TYPES.has(kind))?.name;
  const names = namesOf(groups.map((group) => ({ ...group, typeOf })));
  return {
    resolution,
    modularity: rounded(modularityOf(groups)),
    communities: groups.map(({ id, files, inner, total }, at) => ({
      id,
      name: names[at] as string,
      cohesion: rounded(inner / total),
      files,
      tests: tests.get(id)?.map(([path]) => path) ?? [],
      centralSymbols: symbolsByCommunity.get(id)?.slice(0, CENTRAL_SYMBOLS) ?? [],
      uses: othersUsedBy(files, uses, communityOf),
    })),
    loose: [...product].filter((path) => !ties.has(path)),
  };
}

/** A class that is used stands for its members. */
function mostUsedFirst(uses: ReadonlyMap<string, Uses>, graph: Graph): string[] {
  const users = new Map<string, number>();
  for (const { symbols } of uses.values()) for (const id of symbols) add(users, id, 1);
  return ranked(users).filter((id) => !users.has(graph.parentOf(id) ?? ''));
}

function othersUsedBy(
  files: readonly string[],
  uses: ReadonlyMap<string, Uses>,
  communityOf: ReadonlyMap<string, string>,
): Community['uses'] {
  const weights = new Map<string, number>();
  for (const path of files) {
    for (const [other, weight] of uses.get(path)?.files ?? []) {
      const id = communityOf.get(other) as string;
      if (id !== communityOf.get(path)) add(weights, id, weight);
    }
  }
  return ranked(weights).map((id) => ({ id, weight: rounded(weights.get(id) as number) }));
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}
