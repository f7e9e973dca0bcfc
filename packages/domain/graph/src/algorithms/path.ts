import type { GraphNode } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { cheapestWay } from './cheapest-way.ts';
import { endsOf, overridersOf } from './inheritance.ts';
import { reachableFrom } from './reachable.ts';
import { arrival, type Step, stepsFrom } from './steps.ts';

/**
 * Judgments. Of two ways of one length, the one with plain calls wins. A function that is passed on
 * may never be called, so a way through one is the last resort.
 */
const COSTS: Readonly<Record<Step['kind'], number>> = {
  call: 10,
  import: 10,
  constructor: 10,
  handler: 10,
  getter: 11,
  dispatch: 11,
  value: 1000,
};

type Hop = Step & { readonly to: string };

/**
 * The shortest way from one node to another, or undefined if none is known. Between files and
 * packages it goes through imports. A class, a file or a package stands for all that is in it.
 */
export function pathBetween(graph: Graph, from: GraphNode, to: GraphNode): Hop[] | undefined {
  if (from.id === to.id) return [];
  const isByImports = isModule(from) && isModule(to);
  const withContents = (node: GraphNode): string[] => {
    if (isByImports)
      return [node.id, ...(node.kind === 'package' ? endsOf(graph, node.id, 'contains') : [])];
    const isContainer =
      isModule(node) || !['function', 'method', 'test', 'route'].includes(node.kind);
    return [
      node.id,
      ...(isContainer ? reachableFrom(node.id, (id) => endsOf(graph, id, 'contains')) : []),
    ];
  };
  const goals = new Set(withContents(to));
  const hopsFrom = (id: string, last?: Hop): Hop[] =>
    isByImports ? importsFrom(graph, id) : runsFrom(graph, id, last);
  return cheapestWay<Hop>({
    first: withContents(from).flatMap((id) => hopsFrom(id)),
    next: (hop) => hopsFrom(hop.to, hop),
    keyOf: (hop) => `${Number(mayDispatch(hop))}${hop.to}`,
    isLast: (hop) => goals.has(hop.to),
    costOf: ({ kind, evidence }) => COSTS[kind] + Number(evidence === 'alternative'),
  });
}

function isModule({ id, kind, path }: GraphNode): boolean {
  return id === path || kind === 'package';
}

function mayDispatch({ kind, isSuper }: Hop): boolean {
  return !isSuper && kind !== 'dispatch' && kind !== 'constructor';
}

function runsFrom(graph: Graph, id: string, last: Hop | undefined): Hop[] {
  const overriders = !last || mayDispatch(last) ? overridersOf(graph, id) : [];
  return [
    ...stepsFrom(graph, id, !last),
    ...overriders.map((to) => arrival(graph, 'dispatch', id, to)),
  ].flatMap((step) => {
    const to = step.to ?? step.external;
    return to === undefined ? [] : { ...step, to };
  });
}

function importsFrom(graph: Graph, path: string): Hop[] {
  return graph.importsIn(path).map(({ from, to, line = 1, evidence }) => ({
    kind: 'import',
    from,
    to,
    name: to,
    path,
    line,
    evidence,
  }));
}
