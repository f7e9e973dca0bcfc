import { defineUseCase } from '@codegenie/contracts';
import * as z from 'zod';
import { withGraph } from '../current-graph.ts';
import type { QueryPorts } from '../ports.ts';
import { sourceOf } from '../questions/cypher-source.ts';

const A_DAY_IN_SECONDS = 86_400;
/** Below this, opening the copy may itself pass the cap. */
const LEAST_MEGABYTES = 64;

const NO_OBJECT = 'Give a JSON object, such as {"name": "total"}.';

export const graphQuery = defineUseCase({
  command: 'graph query',
  summary: 'run a read-only Cypher query over the graph',
  input: z.strictObject({
    cypher: z
      .string()
      .regex(/\S/, 'Give a query, such as "MATCH (f:File) RETURN f.path".')
      .describe('one query, over the labels and types that "graph schema" lists'),
    params: z
      .preprocess(parsedIfText, z.record(z.string(), z.json(), { error: NO_OBJECT }))
      .optional()
      .meta({ description: 'the values of its $parameters, as a JSON object', value: 'json' }),
    limit: z.int().min(1).default(1000).describe('the most rows to give'),
    timeout: z
      .number()
      .positive()
      .max(A_DAY_IN_SECONDS)
      .default(30)
      .describe('the most seconds that the query may take'),
    memory: z
      .int()
      .min(LEAST_MEGABYTES)
      .default(1024)
      .describe('the most megabytes that the query may take'),
  }),
  positional: ['cypher'],
  output: z.lazy(() =>
    z.object({
      columns: z.array(z.string()),
      rows: z.array(z.array(z.json())).describe('Each in the order of `columns`.'),
      truncated: z.boolean().describe('Whether `limit` cut rows.'),
      totalRows: z.int().describe('With those that are cut.'),
    }),
  ),
  async run({ cypher, params = {}, limit, timeout, memory }, ports: QueryPorts, signal) {
    const start = await ports.loadCypher();
    const query = start({
      cypher,
      params,
      maxRows: limit,
      timeoutSeconds: timeout,
      memoryMegabytes: memory,
    });
    const { columns, rows, totalRows } = await withGraph(ports, signal, (current) =>
      query.runOn(sourceOf(current, ports.hasher)),
    ).finally(query.stop);
    return { columns, rows, truncated: rows.length < totalRows, totalRows };
  },
});

/** A command line can give only text. */
function parsedIfText(params: unknown): unknown {
  try {
    return typeof params === 'string' ? JSON.parse(params) : params;
  } catch {
    return params;
  }
}
