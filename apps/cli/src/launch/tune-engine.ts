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

/**
 * With a second heap at work, letting both nurseries grow costs a tenth more memory and saves no
 * time. Starting a worker resets this flag. An unknown flag prints an error, hence the last version.
 */
const SMALL_NURSERY = '--semi-space-growth-factor=1';
const LAST_CHECKED_NODE = 24;

export function tuneEngine(): void {
  const major = Number.parseInt(process.versions.node, 10);
  if (major === 20) setFlagsFromString(FOR_NODE_20.join(' '));
  if (major > LAST_CHECKED_NODE) return;
  process.on('worker', (worker) => worker.once('online', () => setFlagsFromString(SMALL_NURSERY)));
}
