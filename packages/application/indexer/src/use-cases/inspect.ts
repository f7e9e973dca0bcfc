import { defineUseCase } from '@codegenie/contracts';
import type { Edge, EdgeKind, Graph, GraphNode } from '@codegenie/graph';
import { callersOf, overriddenBy, unresolvedCallsOf } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import { type CurrentGraph, withGraph } from '../current-graph.ts';
import { countMissingImports, skippedIn } from '../health.ts';
import type { QuestionPorts } from '../ports.ts';
import { placesOf } from '../questions/places.ts';
import { type Related, relatedSchema, usedOf, usersOf } from '../questions/related.ts';
import { ANY_TARGET, nodeSchema, placeSchema, targetSchema } from '../questions/schemas.ts';
import { sourceOf } from '../questions/source.ts';
import { findTarget } from '../questions/target.ts';

/** A judgment: more than nearly any function has. */
const SOURCE_LINES = 200;

const outputSchema = z.lazy(() => {
  const related = z.array(relatedSchema);
  return z.object({
    node: nodeSchema,
    source: z
      .object({ startLine: z.int(), text: z.string(), omittedLines: z.int() })
      .optional()
      .describe('Absent for an external package, and for a file that holds secrets.'),
    callers: related,
    callees: related,
    unresolved: z.array(placeSchema()).describe('Calls of its name that may or may not be of it.'),
    blindSpots: z
      .object({
        skippedFiles: z.int(),
        unresolvedImports: z.int(),
        standsInOutside: z
          .boolean()
          .describe('It overrides or implements a method of another package, which may call it.'),
      })
      .optional()
      .describe('If nothing calls it: what the graph has not seen.'),
    otherCalls: z
      .object({ external: z.int(), unresolved: z.int() })
      .describe('How many of its own calls have no callee in the repository.'),
    references: related.describe('What uses it as a value or a type, or reads it.'),
    uses: related.describe('What it uses in those ways.'),
    tests: related,
    extends: related,
    extendedBy: related,
    implements: related,
    implementedBy: related,
    overrides: related,
    overriddenBy: related,
    imports: related,
    unresolvedImports: z.array(placeSchema()).describe('Those of a file that lead nowhere.'),
    importers: related,
    docs: related.describe('The docs and decision records that name it.'),
    commands: related.describe('The commands that it uses.'),
    usedBy: related.describe('What uses it, if it is a command, or verifies it.'),
    mentions: related.describe('What it documents, decides or verifies.'),
    members: z.array(nodeSchema).describe('What it directly contains.'),
  });
});

type Inspection = z.infer<typeof outputSchema>;
type Calls = Pick<Inspection, 'callers' | 'callees' | 'unresolved' | 'otherCalls'>;
type Relations = Omit<Inspection, keyof Calls | 'node' | 'source' | 'blindSpots'>;

export const graphInspect = defineUseCase({
  command: 'graph inspect',
  summary: 'show a symbol or a file, with what uses it and what it uses',
  input: z.strictObject({
    target: targetSchema(ANY_TARGET),
    lines: z.int().min(1).default(SOURCE_LINES).describe('the most lines of its source to give'),
  }),
  positional: ['target'],
  output: outputSchema,
  run: ({ target, lines }, ports: QuestionPorts, signal) =>
    withGraph(ports, signal, async (current): Promise<Inspection> => {
      const node = await findTarget(current, target, ports);
      const source = await sourceOf(current, node, lines);
      const calls = callsOf(current.graph, node);
      const blindSpots = calls.callers.length === 0 ? blindSpotsOf(current, node) : undefined;
      return { node, source, ...calls, blindSpots, ...relationsOf(current.graph, node) };
    }),
});

function blindSpotsOf(
  { graph, index, tree, languages }: CurrentGraph,
  { id }: GraphNode,
): Inspection['blindSpots'] {
  const skipped = skippedIn(index, tree.skipped);
  return {
    skippedFiles: skipped.filter(({ path }) => languages.dialectOf(path)?.kind === 'file').length,
    unresolvedImports: countMissingImports(index),
    standsInOutside: [id, ...overriddenBy(graph, id)].some(
      (each) => graph.standsIn(each) && overriddenBy(graph, each).length === 0,
    ),
  };
}

function callsOf(graph: Graph, { id }: GraphNode): Calls {
  const made = graph.callsFrom(id);
  const loose = made.filter(({ to }) => to.length === 0);
  const external = loose.filter((call) => call.external).length;
  const incoming = callersOf(graph, id).map((call) => ({ ...call, to: id }));
  const outgoing = made.flatMap((call) => call.to.map((to) => ({ ...call, to })));
  return {
    callers: usersOf(graph, incoming),
    callees: usedOf(graph, outgoing),
    unresolved: placesOf(unresolvedCallsOf(graph, id)),
    otherCalls: { external, unresolved: loose.length - external },
  };
}

function relationsOf(graph: Graph, { id }: GraphNode): Relations {
  const [incoming, outgoing] = [graph.edgesTo(id), graph.edgesFrom(id)];
  const users = (...kinds: EdgeKind[]): Related[] => usersOf(graph, only(incoming, kinds));
  const used = (...kinds: EdgeKind[]): Related[] => usedOf(graph, only(outgoing, kinds));
  // `super(…)` and the like are references as edges, and are already among the callers.
  const called = new Set(graph.callsTo(id).map(({ from, line }) => `${line} ${from}`));
  return {
    references: usersOf(
      graph,
      only(incoming, ['references']).filter(({ from, line }) => !called.has(`${line} ${from}`)),
    ),
    uses: used('references'),
    tests: users('tests'),
    extends: used('extends'),
    extendedBy: users('extends'),
    implements: used('implements'),
    implementedBy: users('implements'),
    overrides: used('overrides'),
    overriddenBy: users('overrides'),
    imports: used('imports'),
    unresolvedImports: placesOf(graph.looseEndsIn(id).filter(({ kind }) => kind === 'import')),
    importers: users('imports'),
    docs: users('documents', 'decides'),
    commands: used('uses-command'),
    usedBy: users('uses-command', 'verifies'),
    mentions: used('documents', 'decides', 'verifies'),
    members: only(outgoing, ['contains']).map(({ to }) => graph.end(to)),
  };
}

function only(edges: readonly Edge[], kinds: readonly EdgeKind[]): Edge[] {
  return edges.filter(({ kind }) => kinds.includes(kind));
}
