import { compareText, defineUseCase, groupBy, memoizedWeakly } from '@codegenie/contracts';
import { openClassifier } from '@codegenie/formats/linguist';
import { openSource } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';
import * as z from 'zod';
import { type CurrentGraph, withGraph } from '../current-graph.ts';
import type { GraphPorts } from '../ports.ts';
import { overviewOf, overviewSchema } from '../questions/overview.ts';
import { placesOf } from '../questions/places.ts';
import { placeSchema } from '../questions/schemas.ts';
import { edgesOf, nodesOf } from '../questions/whole-graph.ts';

export const graphStatus = defineUseCase({
  command: 'graph status',
  summary: 'say how much of the repository the graph covers, and what it leaves out',
  input: z.strictObject({
    kinds: z
      .boolean()
      .default(false)
      .describe('count the nodes and edges of each kind, which reads them all'),
  }),
  output: z.lazy(() =>
    overviewSchema().extend({
      commit: z.string().nullable().describe('The one that is checked out.'),
      unresolvedImports: z.array(placeSchema()),
      unreadLanguages: z.array(z.object({ language: z.string(), files: z.int() })),
      nodeKinds: z.record(z.string(), z.int()).optional(),
      edgeKinds: z.record(z.string(), z.int()).optional(),
    }),
  ),
  run: ({ kinds }, ports: GraphPorts, signal) =>
    withGraph(ports, signal, async (current) => {
      const health = current.health();
      const imports = health.withMissingImports.flatMap((path) =>
        current.graph.looseEndsIn(path).filter(({ kind }) => kind === 'import'),
      );
      return {
        ...overviewOf(health),
        commit: current.tree.commit,
        unresolvedImports: placesOf(imports),
        unreadLanguages: await unreadLanguagesOf(current),
        ...(kinds && kindsOf(current.graph)),
      };
    }),
});

const kindsOf = memoizedWeakly((graph: Graph) => ({
  nodeKinds: countsOf(nodesOf(graph)),
  edgeKinds: countsOf(edgesOf(graph)),
}));

function countsOf(items: Iterable<{ readonly kind: string }>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { kind } of items) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

/** The programming languages of the repository's own files that the graph has only as files. */
async function unreadLanguagesOf({
  graph,
  tree,
  languages,
}: CurrentGraph): Promise<{ language: string; files: number }[]> {
  const classify = await openClassifier(openSource(tree));
  const names: string[] = [];
  for (const path of graph.paths.filter((each) => !languages.dialectOf(each))) {
    const { language, role } = (await classify(path)) ?? {};
    // Its group may be a language that is read, as Java is for JSP.
    if (language?.type === 'programming' && role === 'source') names.push(language.name);
  }
  return [...groupBy(names, (name) => name)]
    .map(([language, { length }]) => ({ language, files: length }))
    .sort((a, b) => b.files - a.files || compareText(a.language, b.language));
}
