import { counted } from '@codegenie/contracts';
import { isToolSettings, onlyDeclares } from '@codegenie/formats/place';
import type { Graph, GraphNode } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { kindNameOf } from '@codegenie/graph/kind-names';
import { IMPLICIT, type Reached, type Spread, spreadOf } from '@codegenie/graph/reach';
import { isForTests } from '@codegenie/graph/surface';
import { testFileFinder } from '../tests/runnable.ts';
import { type Outcome, placeOfNode, type Subject } from './subject.ts';

const RUNNABLE = new Set(['function', 'method', 'route']);

/** What a tool loads to build or to check the code. */
const OF_TOOL = /(?:^|\/)(?:setup\.py|noxfile\.py|build\.rs)$/;

const HAS_DEFAULT_METHODS = /\.(?:rs|java)$/;

export function untestedGate({ symbols, change: { graph } }: Subject): Outcome {
  const isTest = testFileFinder(graph);
  const changed = symbols.filter(({ node, status }) => status !== 'deleted' && isRun(node, graph));
  const left = new Map(changed.map(({ node }) => [node.id, node]));
  let hidden = 0;
  // A walk comes to each node from one seed only, so those that are left get another.
  for (let count = 0; left.size > 0 && left.size !== count; ) {
    count = left.size;
    const seeds = Array.from(left.keys(), (id) => ({ id, cause: 'changed' }));
    const goesOn = (way: Reached): boolean => {
      if (left.has(way.seed.id) && isTested(way, graph)) dropWithCallees(way.seed.id, left, graph);
      return left.has(way.seed.id);
    };
    const spread = spreadOf(graph, seeds, { mode: 'calls', isTest, goesOn });
    if (left.size < count) continue;
    for (const { seed } of waysOutside(spread, graph)) dropWithCallees(seed.id, left, graph);
    hidden += count - left.size;
  }
  const outermost = [...left.values()].filter(({ id }) => !left.has(graph.parentOf(id) ?? ''));
  const flags = outermost.map((node) => ({
    ...placeOfNode(node),
    severity: 'warning' as const,
    message: `No test reaches ${qualifiedNameOf(node)}.`,
  }));
  const limit = `Whether a test reaches ${counted(hidden, 'changed function')} cannot be told, since a route, a framework or a name that is looked up leads there.`;
  return { flags, limits: hidden > 0 ? [limit] : [] };
}

/** A declaration has no code, and what a macro generates is not seen. */
function isRun(node: GraphNode, graph: Graph): boolean {
  const { id, path = '', line, endLine } = node;
  const isOfInterface = graph.kindOf(graph.parentOf(id) ?? id) === 'interface';
  if (isOfInterface && (line === endLine || !HAS_DEFAULT_METHODS.test(path))) return false;
  const isOfTool = isToolSettings(path) || OF_TOOL.test(path);
  return RUNNABLE.has(kindNameOf(node)) && !isOfTool && !onlyDeclares(path);
}

function isTested(way: Reached, graph: Graph): boolean {
  return isForTests(graph, way.id) && (isCredible(way, graph) || callsThroughOutside(way, graph));
}

function dropWithCallees(id: string, left: Map<string, GraphNode>, graph: Graph): void {
  if (!left.delete(id)) return;
  for (const { to } of graph.callsFrom(id))
    for (const each of to) dropWithCallees(each, left, graph);
}

/** A test may get there by a request, or by a name that the product looks up in a module. Neither is a call. */
function waysOutside({ reached, unseen }: Spread, graph: Graph): Reached[] {
  if (graph.pathsWithTests().length === 0) return [];
  const routes = [...reached.values()].filter(
    (way) => graph.kindOf(way.id) === 'route' && isCredible(way, graph),
  );
  const held = [...reached.values()].filter(
    ({ id, how, via }) =>
      how === 'holds' && via && isCredible(via, graph) && !isForTests(graph, id),
  );
  return [...routes, ...held, ...unseen];
}

/** Whether code that has a method's type calls its name on what another package declares, such as an interface. */
function callsThroughOutside({ id, path, seed }: Reached, graph: Graph): boolean {
  const { kind, name } = graph.end(seed.id);
  return (
    kind === 'method' &&
    graph.rulesOf(path)?.implementsByShape === true &&
    graph.looseEndsIn(path).some((end) => end.external && end.from === id && end.name === name)
  );
}

/** To take a module, or to make an instance, is not to run all that is in it. */
function isCredible(way: Reached, graph: Graph): boolean {
  for (let step = way; step.via; step = step.via) {
    if (step.how === 'holds') return false;
    if (step.how === 'contains' && step.id !== step.path && !isRunUnseen(step.via.id, graph))
      return false;
  }
  return true;
}

/** Whether having its class may be enough to run a member. */
function isRunUnseen(id: string, graph: Graph): boolean {
  const { kind, name, path = '', startLine } = graph.end(id);
  const owner = graph.end(graph.parentOf(id) ?? id);
  return (
    kind !== 'method' ||
    (owner.kind !== 'class' && owner.id !== path && !graph.rulesOf(path)?.extensions) ||
    name === graph.rulesOf(path)?.constructorName ||
    IMPLICIT.test(name) ||
    startLine !== undefined ||
    graph.isGetter(id) ||
    graph.standsIn(id) ||
    /\bextends\b|\bimplements\b|^class \w+\(./.test(owner.signature ?? '')
  );
}
