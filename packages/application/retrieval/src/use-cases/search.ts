import { defineUseCase } from '@codegenie/contracts';
import { NODE_KINDS } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { kindNameOf } from '@codegenie/graph/kind-names';
import { withGraph } from '@codegenie/indexer';
import * as z from 'zod';
import { withFileIndex } from '../files/file-index.ts';
import { textReader } from '../files/texts.ts';
import { textSchema } from '../goal/input.ts';
import type { RetrievalPorts } from '../ports.ts';
import { byRarity } from '../postings/scores.ts';
import { filterOf } from '../search/filters.ts';
import { orderFor } from '../search/order.ts';
import { snippetOf } from '../search/snippet.ts';
import { countedTerms } from '../words/query.ts';

export const search = defineUseCase({
  command: 'search',
  summary: 'find symbols, files and pages by their words',
  input: z.strictObject({
    query: textSchema().meta({ joinsWords: true }).describe('words, or a name'),
    kind: z.enum(NODE_KINDS).optional().describe('only nodes of this kind'),
    path: z
      .string()
      .min(1)
      .meta({ value: 'glob' })
      .optional()
      .describe('only in this file, folder or glob'),
    language: z.string().min(1).optional().describe('only in this language'),
    limit: z.int().min(1).max(1000).default(10).describe('how many results'),
  }),
  positional: ['query'],
  output: z.lazy(() =>
    z.object({
      results: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          qualifiedName: z.string(),
          kind: z.enum(NODE_KINDS),
          kindName: z.string().describe('As its language has it, such as struct for a class.'),
          path: z.string(),
          line: z.int().optional(),
          language: z.string().optional(),
          score: z.number().describe('Above 1 if its name is the query.'),
          snippet: z.string(),
          snippetLine: z.int(),
        }),
      ),
      total: z.int().describe('How many have some word of the query.'),
    }),
  ),
  run: ({ query, limit, ...filters }, ports: RetrievalPorts, signal) =>
    withGraph(ports, signal, (current) =>
      withFileIndex(current, ports, signal, async (index) => {
        const { best, total } = orderFor(
          query,
          limit,
          filterOf(filters, index, ports.pathFromRoot),
          index,
        );
        const terms = byRarity(countedTerms(query), index.text);
        const textOf = textReader(current);
        const results = [];
        for (const { passage, score } of best) {
          const node = index.nodeAt(passage);
          const { id, name, kind, path = id, line } = node;
          results.push({
            id,
            name,
            qualifiedName: line ? qualifiedNameOf(node) : path,
            kind,
            kindName: kindNameOf(node),
            path,
            line,
            language: index.noteOf(index.entryAt(passage)).language || undefined,
            score: Number(score.toFixed(5)),
            ...snippetOf(node, await textOf(path), !line && score > 1 ? new Map() : terms),
          });
        }
        return { results, total };
      }),
    ),
});
