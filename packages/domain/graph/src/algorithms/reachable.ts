import { closureOf } from '@codegenie/contracts';

/** All that one or more steps lead to, the nearest first. The start is left out. */
export function reachableFrom(start: string, next: (id: string) => readonly string[]): string[] {
  return [...closureOf([start], next)].slice(1);
}
