import { defineUseCase, throwIfAborted } from '@codegenie/contracts';
import type { Edge, GraphNode } from '@codegenie/graph';
import { neighbourhoodOf } from '@codegenie/graph/algorithms';
import { SAVED_FORMAT, type SavedDetails } from '@codegenie/graph/diff';
import * as z from 'zod';
import { type CurrentGraph, withGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import { toDot, toMermaid } from '../questions/pictures.ts';
import { detailsSchema, edgeSchema, nodeSchema, targetSchema } from '../questions/schemas.ts';
import { findTarget } from '../questions/target.ts';
import { edgesOf, nodesOf } from '../questions/whole-graph.ts';

/** The size of a pipe's buffer on Linux. */
const PIECE_LENGTH = 65_536;

const PAINTERS = { jsonl: undefined, mermaid: toMermaid, dot: toDot };

const inputSchema = z
  .strictObject({
    target: targetSchema('export only what is around this symbol, file or package').optional(),
    format: z
      .enum(['jsonl', 'mermaid', 'dot'])
      .default('jsonl')
      .describe('JSON Lines, or a picture'),
    depth: z.int().min(1).default(1).describe('how many edges away from the target to go'),
    maxNodes: z.int().min(1).default(40).describe('the most nodes to give around a target'),
    forDiff: z
      .boolean()
      .default(false)
      .describe('add what "graph diff" needs: the names that lead nowhere, and what is public'),
  })
  .refine(({ target, forDiff }) => target === undefined || !forDiff, {
    error: 'Only a whole graph can be compared, so --for-diff takes no target.',
  })
  .refine(({ target, format }) => target !== undefined || format === 'jsonl', {
    error: 'A picture needs a target, as in "graph export src/cart.ts --format mermaid".',
  });

interface Selection {
  readonly nodes: Iterable<GraphNode>;
  readonly edges: Iterable<Edge>;
  readonly details?: Iterable<SavedDetails>;
  readonly omitted?: number;
  readonly picture?: string | undefined;
}

export const graphExport = defineUseCase({
  command: 'graph export',
  summary: 'print the graph as JSON Lines, or draw a part of it',
  input: inputSchema,
  positional: ['target'],
  output: z.lazy(() =>
    z.object({
      nodes: z.array(nodeSchema),
      edges: z.array(edgeSchema),
      formatVersion: z.int().optional().describe('Of `details`.'),
      details: z.array(detailsSchema).optional(),
      omitted: z.int().optional().describe('How many nodes near the target did not fit.'),
      picture: z.string().optional(),
    }),
  ),
  run: (input, ports: QuestionPorts, signal) =>
    withGraph(ports, signal, async (current) => {
      const { nodes, edges, details, ...rest } = await select(current, input, ports, signal);
      const more = details && { formatVersion: SAVED_FORMAT, details: [...details] };
      return { nodes: [...nodes], edges: [...edges], ...more, ...rest };
    }),
  stream: (input, ports, signal, write) =>
    withGraph(ports, signal, async (current) => {
      const selection = await select(current, input, ports, signal);
      for (const piece of selection.picture ? [selection.picture] : jsonLinesOf(selection)) {
        throwIfAborted(signal);
        await write(piece);
      }
    }),
});

async function select(
  current: CurrentGraph,
  { target, format, forDiff, ...limits }: z.output<typeof inputSchema>,
  ports: QuestionPorts,
  signal: AbortSignal,
): Promise<Selection> {
  if (forDiff) return (await import('../questions/for-diff.ts')).forDiff(current, ports, signal);
  const { graph } = current;
  if (target === undefined) return { nodes: nodesOf(graph), edges: edgesOf(graph) };
  const part = neighbourhoodOf(graph, await findTarget(current, target, ports), limits);
  return { ...part, picture: PAINTERS[format]?.(part) };
}

function* jsonLinesOf({ nodes, edges, details }: Selection): Generator<string> {
  let piece = details ? `{"type":"header","formatVersion":${SAVED_FORMAT}}\n` : '';
  for (const [type, items] of Object.entries({
    node: nodes,
    edge: edges,
    details: details ?? [],
  })) {
    for (const item of items) {
      piece += `{"type":"${type}",${JSON.stringify(item).slice(1)}\n`;
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
  }
  if (details) piece += '{"type":"end"}\n';
  if (piece) yield piece;
}
