import { compareText, defineUseCase, groupBy } from '@codegenie/contracts';
import { isAside } from '@codegenie/formats/place';
import type { Graph, GraphNode } from '@codegenie/graph';
import { isPartOf, qualifiedNameOf } from '@codegenie/graph/algorithms';
import { Flows } from '@codegenie/graph/flows';
import * as z from 'zod';
import type { QuestionPorts } from '../ports.ts';
import { withKeptAnswer } from '../questions/kept.ts';
import { nodeSchema, targetSchema } from '../questions/schemas.ts';
import { findTarget } from '../questions/target.ts';
import { ENTRY_KINDS, openSurface } from '../surface/index.ts';

/** A judgment: enough to tell what a flow is about. */
const FIRST_STEPS = 5;

const kindSchema = z.enum(ENTRY_KINDS);

export const graphProcesses = defineUseCase({
  command: 'graph processes',
  summary: 'list the flows of execution from mains, bins, routes, the public API and tests',
  input: z.strictObject({
    through: targetSchema('only the flows that reach this symbol, class or file').optional(),
    kind: kindSchema.optional().describe('only the flows from this kind of entry point'),
  }),
  positional: ['through'],
  output: z.lazy(() =>
    z.object({
      through: nodeSchema.optional(),
      processes: z
        .array(
          z.object({
            name: z.string(),
            entryPoint: z.string().describe("A symbol's id, or a file's for its top-level code."),
            kind: kindSchema,
            path: z.string(),
            line: z.int().optional(),
            depth: z.int().describe('The steps to its farthest node, by the shortest way.'),
            nodeCount: z.int().describe('With the entry point.'),
            firstSteps: z.array(z.string()).describe('The first few ids that it leads to itself.'),
            way: z.array(z.string()).optional().describe('A shortest one to the target, as ids.'),
          }),
        )
        .describe('By kind, and then the largest first, or with a target the nearest.'),
    }),
  ),
  run: (input, ports: QuestionPorts, signal) =>
    withKeptAnswer(['processes', input], ports, signal, async (current) => {
      const { graph } = current;
      const through = input.through ? await findTarget(current, input.through, ports) : undefined;
      const { entryKindOf } = await openSurface(current);
      const flows = Flows.of(graph);
      const wayFrom = through && flows.waysTo((id) => liesIn(graph, id, through));
      const entries = flows.starts().flatMap((id) => {
        const way = wayFrom?.(id);
        const kind = wayFrom && !way ? undefined : entryKindOf(id);
        return kind && kind === (input.kind ?? kind) ? { node: graph.end(id), kind, way } : [];
      });
      const extents = flows.extentsOf(entries.map(({ node }) => node.id));
      const processes = entries.map(({ node, kind, way }, at) => ({
        name: node.id === node.path ? node.id : qualifiedNameOf(node),
        entryPoint: node.id,
        kind,
        path: node.path ?? '',
        line: node.line,
        ...(extents[at] as (typeof extents)[number]),
        firstSteps: flows.firstStepsOf(node.id).slice(0, FIRST_STEPS),
        way,
      }));
      const aside = new Set([...groupBy(processes, ({ path }) => path).keys()].filter(isAside));
      processes.sort(
        (a, b) =>
          ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) ||
          Number(aside.has(a.path)) - Number(aside.has(b.path)) ||
          (a.way?.length ?? 0) - (b.way?.length ?? 0) ||
          b.nodeCount - a.nodeCount ||
          compareText(a.entryPoint, b.entryPoint),
      );
      return { through, processes };
    }),
});

/** A class, a file or a package stands for all that is in it. */
function liesIn(graph: Graph, id: string, whole: GraphNode): boolean {
  if (whole.kind === 'package') return graph.packagesOf(graph.pathOf(id) ?? '').includes(whole.id);
  return id === whole.id || isPartOf(id, whole.id);
}
