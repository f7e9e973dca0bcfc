import type { EdgeKind } from '../model.ts';
import type { Graph } from '../view/graph.ts';
import { reachableFrom } from './reachable.ts';

/** The members that this one overrides or implements, the nearest first. */
export function overriddenBy(graph: Graph, id: string): string[] {
  return isMember(graph, id) ? reachableFrom(id, (at) => above(graph, at)) : [];
}

/** The members that override or implement this one, the nearest first. */
export function overridersOf(graph: Graph, id: string): string[] {
  return isMember(graph, id) ? reachableFrom(id, (at) => graph.standInsFor(at)) : [];
}

/** The other members that must keep the same name as this one: above it, below it and beside it. */
export function familyOf(graph: Graph, id: string): string[] {
  if (!isMember(graph, id)) return [];
  return reachableFrom(id, (at) => [...above(graph, at), ...graph.standInsFor(at)]);
}

/** The constructor that making an instance of a class runs first: its own, or one it inherits. */
export function constructorOf(graph: Graph, id: string): string | undefined {
  const { kind, path = '' } = graph.end(id);
  if (kind !== 'class') return undefined;
  const name = graph.rulesOf(path)?.constructorName;
  for (const owner of lineageOf(graph, id)) {
    const own = endsOf(graph, owner, 'contains').find((member) => graph.end(member).name === name);
    if (own) return own;
  }
  return undefined;
}

/** For a constructor: its class, and the subclasses that inherit it. For anything else, none. */
export function classesBuiltBy(graph: Graph, id: string): string[] {
  const { name, path = '' } = graph.end(id);
  const owner = name === graph.rulesOf(path)?.constructorName ? graph.parentOf(id) : undefined;
  if (owner === undefined || graph.kindOf(owner) !== 'class') return [];
  const heirs = reachableFrom(owner, (base) =>
    graph
      .edgesTo(base)
      .filter(({ kind, from }) => kind === 'extends' && constructorOf(graph, from) === id)
      .map(({ from }) => from),
  );
  return [owner, ...heirs];
}

/** Whether a call of a class picks its constructor, and so is linked to that one already. */
export function picksConstructors(graph: Graph, id: string): boolean {
  return graph.rulesOf(graph.pathOf(id) ?? '')?.hasOverloads === true;
}

/** Where a node's edges of these kinds end. */
export function endsOf(graph: Graph, id: string, ...kinds: EdgeKind[]): string[] {
  return graph.edgesFrom(id).flatMap(({ kind, to }) => (kinds.includes(kind) ? to : []));
}

/**
 * A class and its ancestors, each before its own bases, and those from left to right. This is
 * Python's method resolution order, except where several classes share bases in tangled ways.
 */
function lineageOf(graph: Graph, id: string): string[] {
  const finished: string[] = [];
  const seen = new Set([id]);
  const stack = [{ at: id, bases: endsOf(graph, id, 'extends') }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const base = top.bases.pop();
    if (base === undefined) {
      finished.push(top.at);
      stack.pop();
    } else if (!seen.has(base)) {
      seen.add(base);
      stack.push({ at: base, bases: endsOf(graph, base, 'extends') });
    }
  }
  return finished.reverse();
}

function isMember(graph: Graph, id: string): boolean {
  const { kind, path } = graph.end(id);
  return (
    kind === 'method' || kind === 'field' || (kind === 'function' && graph.parentOf(id) !== path)
  );
}

function above(graph: Graph, id: string): string[] {
  return endsOf(graph, id, 'overrides', 'implements');
}
