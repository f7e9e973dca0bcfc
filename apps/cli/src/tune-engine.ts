import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 optimises a function so early that, in a run this short, compiling competes with the
 * work. Waiting longer saves a seventh of the time on a large lockfile, as tuned on jestjs/jest
 * with two cores. Later versions have no such flag.
 */
export function tuneEngine(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');
}
