import { sum } from '@codegenie/contracts';
import { UndirectedGraph } from 'graphology';
import louvainModule from 'graphology-communities-louvain';
import { reachableFrom } from '../algorithms/reachable.ts';
import type { Weights } from './model.ts';

// Its declarations describe a default export, where the module itself is the function.
const louvain = louvainModule as unknown as typeof louvainModule.default;

/**
 * Louvain's groups, found with no chance in the order of the files. Louvain can move away the one file
 * that held a group together, so each is then split into its connected parts, as Leiden guarantees.
 */
export function partition(ties: Weights, resolution: number): string[][] {
  const positions = new Map([...ties.keys()].map((path, at) => [path, at]));
  const positionOf = (path: string): number => positions.get(path) as number;
  const graph = new UndirectedGraph();
  for (const at of positions.values()) graph.addNode(at);
  for (const [path, others] of ties) {
    for (const [other, weight] of others) {
      if (path < other) graph.addEdge(positionOf(path), positionOf(other), { weight });
    }
  }
  const labels = louvain(graph, { resolution, randomWalk: false });
  return connectedParts(ties, (path) => labels[positionOf(path)]);
}

export function connectedParts(ties: Weights, labelOf: (path: string) => unknown): string[][] {
  const alike = (path: string): string[] =>
    [...(ties.get(path)?.keys() ?? [])].filter((other) => labelOf(other) === labelOf(path));
  const open = new Set(ties.keys());
  const parts: string[][] = [];
  for (const first of open) {
    const part = [first, ...reachableFrom(first, alike)];
    for (const path of part) open.delete(path);
    parts.push(part);
  }
  return parts;
}

export interface Strength {
  /** For each member, the weight of its ties to the other members. */
  readonly within: ReadonlyMap<string, number>;
  readonly inner: number;
  readonly total: number;
}

export function strengthOf(members: readonly string[], ties: Weights): Strength {
  const inside = new Set(members);
  const weightOf = (path: string, counts: (other: string) => boolean): number =>
    sum([...(ties.get(path) ?? [])].map(([other, weight]) => (counts(other) ? weight : 0)));
  const within = new Map(members.map((path) => [path, weightOf(path, (to) => inside.has(to))]));
  const total = sum(members.map((path) => weightOf(path, () => true)));
  return { within, inner: sum(within.values()), total };
}

/** Newman's measure, at resolution 1 so that runs can be compared. */
export function modularityOf(groups: readonly Strength[]): number {
  const all = sum(groups.map(({ total }) => total));
  return sum(groups.map(({ inner, total }) => inner / all - (total / all) ** 2));
}
