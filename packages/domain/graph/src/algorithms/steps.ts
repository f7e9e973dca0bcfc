import type { Call, Evidence, NodeKind } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { constructorOf, picksConstructors } from './inheritance.ts';

export const STEP_KINDS = [
  'call',
  'dispatch',
  'constructor',
  'handler',
  'getter',
  'value',
  'import',
] as const;

/** One way in which running a node can lead to running another. */
export interface Step {
  readonly kind: (typeof STEP_KINDS)[number];
  readonly from: string;
  /** Absent for a call that leaves the repository, or that is not resolved. */
  readonly to?: string;
  /** For a call that leaves the repository: a package's id, or `builtin`. */
  readonly external?: string;
  readonly name: string;
  /** Where the code takes the step. For a dispatch or a constructor, where it arrives. */
  readonly path: string;
  readonly line: number;
  readonly evidence: Evidence;
  readonly server?: string;
  /** Set if it runs the very method that it names, and no override of it. */
  readonly isSuper?: boolean;
}

const FUNCTIONS: readonly NodeKind[] = ['function', 'method'];
const HANDLERS: readonly NodeKind[] = [...FUNCTIONS, 'constant', 'variable'];

/**
 * What a node's own code leads to, in the order of the text. The calls in a constant's value ran
 * when its file loaded, and not when it is called, so they count only where a walk starts.
 */
export function stepsFrom(graph: Graph, id: string, isStart = false): Step[] {
  const calls = graph.callsFrom(id);
  const own = calls
    .filter(({ from }) => isStart || from === id)
    .flatMap((call) => stepsOf(id, call));
  const called = new Set(calls.flatMap(({ to }) => to));
  const passed = valuesFrom(graph, id).filter(({ to = '' }) => !called.has(to));
  const made = picksConstructors(graph, id) ? undefined : constructorOf(graph, id);
  const written = [...own, ...passed].sort((a, b) => a.line - b.line);
  return made ? [...written, arrival(graph, 'constructor', id, made)] : written;
}

/** A step that no line of code spells out. */
export function arrival(
  graph: Graph,
  kind: 'constructor' | 'dispatch',
  from: string,
  to: string,
): Step {
  const { name, path = '', line = 1 } = graph.end(to);
  return { kind, from, to, name, path, line, evidence: 'type' };
}

function stepsOf(
  from: string,
  { to, external, name, path, line, evidence, server, isSuper }: Call,
): Step[] {
  const step: Step = {
    kind: 'call',
    from,
    name,
    path,
    line,
    evidence,
    server,
    ...(isSuper && { isSuper }),
  };
  if (to.length > 0) return to.map((each) => ({ ...step, to: each }));
  return [external === undefined ? step : { ...step, external }];
}

/** The functions that a node names without calling them. Those of a route are its handlers. */
function valuesFrom(graph: Graph, from: string): Step[] {
  const { kind: ownKind, path = '' } = graph.end(from);
  const kindOf = (to: string): Step['kind'] | undefined => {
    const { kind } = graph.end(to);
    if (graph.isGetter(to)) return 'getter';
    if (ownKind === 'route' && HANDLERS.includes(kind)) return 'handler';
    return FUNCTIONS.includes(kind) ? 'value' : undefined;
  };
  return graph.edgesFrom(from).flatMap(({ kind: edgeKind, to, line = 1, evidence }) => {
    const kind = edgeKind === 'references' ? kindOf(to) : undefined;
    return kind ? { kind, from, to, name: graph.end(to).name, path, line, evidence } : [];
  });
}
