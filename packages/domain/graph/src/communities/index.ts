import { compareText, groupBy } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import { add, ranked } from '../tally.ts';
import type { Graph } from '../view/graph.ts';
import { attachTests } from './attach-tests.ts';
import type { Communities, Community } from './model.ts';
import { mostUsedSymbols } from './most-used.ts';
import { namesOf } from './names.ts';
import { modularityOf, partition, strengthOf } from './partition.ts';
import { productOf } from './product.ts';
import { tiesOf, type Uses, usesOf } from './ties.ts';

export type { Communities, Community } from './model.ts';

/** The same files always give the same answer. A higher resolution gives more and smaller ones. */
export function findCommunities(graph: Graph, resolution: number): Communities {
  const code = graph.paths.filter((path) => graph.isCode(path));
  const product = new Set(productOf(code));
  const usesBy = (paths: Iterable<string>): Map<string, Uses> =>
    new Map([...paths].map((path) => [path, usesOf(graph, path, (other) => product.has(other))]));
  const uses = usesBy(product);
  const ties = tiesOf(uses, graph);
  const groups = partition(ties, resolution)
    .map((members) => {
      const strength = strengthOf(members, ties);
      const files = ranked(strength.within);
      return { ...strength, files, id: files[0] as string };
    })
    .sort((a, b) => b.files.length - a.files.length || compareText(a.id, b.id));

  const communityOf = new Map(groups.flatMap(({ id, files }) => files.map((path) => [path, id])));
  const tests = groupBy(attachTests(usesBy(code.filter(isTestCode)), communityOf), ([, id]) => id);
  const { centralOf, typeOf } = mostUsedSymbols(uses, graph);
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
      centralSymbols: centralOf(files),
      uses: othersUsedBy(files, uses, communityOf),
    })),
    loose: [...product].filter((path) => !ties.has(path)),
  };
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
