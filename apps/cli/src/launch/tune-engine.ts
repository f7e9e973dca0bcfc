import { setFlagsFromString } from 'node:v8';

/**
 * In a run this short, Node 20's optimiser competes with the work. Letting it start later, and
 * inline only small functions, saves a seventh of the time on a large lockfile and a third on a
 * graph, as tuned on jestjs/jest and vuejs/core with two cores. Later versions have a middle tier.
 */
const FOR_NODE_20 = [
  '--interrupt-budget=500000',
  '--max-inlined-bytecode-size=40',
  '--max-inlined-bytecode-size-cumulative=150',
];

/** Call it before any chunk is loaded, and only once: bytecode is refused after a flag has changed. */
export function tuneEngine(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(FOR_NODE_20.join(' '));
}
