import { groupBy } from '@codegenie/contracts';
import type { Inventory } from './inventory.ts';

export interface Chain {
  readonly manifest: string;
  /** Positions in the inventory, from a direct dependency to the target. */
  readonly steps: readonly number[];
  /** Whether the first step is a development dependency. */
  readonly dev: boolean;
}

/**
 * For each of the repository's packages that leads to `target`, the shortest chain. One that is
 * needed to run wins over one that only development needs, even if it is longer.
 */
export function chainsTo(target: number, { packages, importers }: Inventory): Chain[] {
  const edges = packages.flatMap(({ dependsOn }, from) => dependsOn.map((to) => ({ from, to })));
  const dependents = groupBy(edges, ({ to }) => to);
  // Filled outwards from the target, so that its order is that of distance.
  const nextStep = new Map<number, number | undefined>([[target, undefined]]);
  for (const to of nextStep.keys()) {
    for (const { from } of dependents.get(to) ?? [])
      if (!nextStep.has(from)) nextStep.set(from, to);
  }

  const nearestFirst = [...nextStep.keys()];
  function stepsFrom(starts: readonly number[]): number[] {
    const steps = [];
    const direct = new Set(starts);
    let step = nearestFirst.find((position) => direct.has(position));
    for (; step !== undefined; step = nextStep.get(step)) steps.push(step);
    return steps;
  }

  return importers
    .map(({ manifest, needs, devNeeds }) => {
      const steps = stepsFrom(needs);
      const dev = steps.length === 0;
      return { manifest, steps: dev ? stepsFrom(devNeeds) : steps, dev };
    })
    .filter(({ steps }) => steps.length > 0)
    .sort((a, b) => Number(a.dev) - Number(b.dev) || a.steps.length - b.steps.length);
}
