import { unique } from '@codegenie/contracts';
import type { Call, LooseEnd, NodeKind } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { classesBuiltBy, overriddenBy, picksConstructors } from './inheritance.ts';

const NEVER_CALLED: readonly NodeKind[] = [
  'file',
  'doc',
  'decision',
  'package',
  'command',
  'route',
  'type',
  'interface',
];

export interface IncomingCall extends Call {
  /** What the call names, if that is not the node itself. */
  readonly via?: { readonly id: string; readonly by: 'constructor' | 'dispatch' };
}

/**
 * The calls that can run a node: its own, those of the classes whose constructor it is, and those
 * of the methods that it overrides or implements.
 */
export function callersOf(graph: Graph, id: string): IncomingCall[] {
  const through = (by: 'constructor' | 'dispatch') => (other: string) =>
    graph
      .callsTo(other)
      .filter(({ isSuper }) => by === 'constructor' || !isSuper)
      .map((call) => ({ ...call, via: { id: other, by } }));
  return [
    ...graph.callsTo(id),
    ...(picksConstructors(graph, id) ? [] : classesBuiltBy(graph, id)).flatMap(
      through('constructor'),
    ),
    ...overriddenBy(graph, id).flatMap(through('dispatch')),
  ];
}

/** The calls that are not resolved, and that have a name by which this node could be called. */
export function unresolvedCallsOf(graph: Graph, id: string): LooseEnd[] {
  if (NEVER_CALLED.includes(graph.kindOf(id))) return [];
  const names = unique([id, ...classesBuiltBy(graph, id)].map((each) => graph.end(each).name));
  const home = graph.pathOf(id) ?? '';
  return names
    .flatMap((name) => graph.unresolvedCalls(name))
    .filter(({ path }) => graph.canMean(path, home));
}
