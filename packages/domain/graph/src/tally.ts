import { compareText } from '@codegenie/contracts';

export function add<Key>(tally: Map<Key, number>, key: Key, amount: number): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

/** The keys, from the greatest amount down. */
export function ranked(tally: Iterable<readonly [string, number]>): string[] {
  return [...tally].sort(([a, x], [b, y]) => y - x || compareText(a, b)).map(([key]) => key);
}
