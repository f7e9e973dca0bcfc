import { compareText, defineUseCase, groupBy } from '@codegenie/contracts';
import { openClassifier } from '@codegenie/formats/linguist';
import { openSource } from '@codegenie/formats/source';
import * as z from 'zod';
import { type CurrentGraph, withGraph } from '../current-graph.ts';
import type { GraphPorts } from '../ports.ts';
import { overviewOf, overviewSchema } from '../questions/overview.ts';
import { placesOf } from '../questions/places.ts';
import { placeSchema } from '../questions/schemas.ts';

export const graphStatus = defineUseCase({
  command: 'graph status',
  summary: 'say how much of the repository the graph covers, and what it leaves out',
  input: z.strictObject({}),
  output: z.lazy(() =>
    overviewSchema().extend({
      unresolvedImports: z.array(placeSchema()),
      unreadLanguages: z.array(z.object({ language: z.string(), files: z.int() })),
    }),
  ),
  run: (_, ports: GraphPorts, signal) =>
    withGraph(ports, signal, async (current) => {
      const health = current.health();
      const imports = health.withMissingImports.flatMap((path) =>
        current.graph.looseEndsIn(path).filter(({ kind }) => kind === 'import'),
      );
      return {
        ...overviewOf(health),
        unresolvedImports: placesOf(imports),
        unreadLanguages: await unreadLanguagesOf(current),
      };
    }),
});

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
    if (language?.type === 'programming' && role === 'source')
      names.push(language.group ?? language.name);
  }
  return [...groupBy(names, (name) => name)]
    .map(([language, { length }]) => ({ language, files: length }))
    .sort((a, b) => b.files - a.files || compareText(a.language, b.language));
}
