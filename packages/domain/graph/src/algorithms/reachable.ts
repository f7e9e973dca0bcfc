/** All that one or more steps lead to, the nearest first. The start is left out. */
export function reachableFrom(start: string, next: (id: string) => readonly string[]): string[] {
  const seen = new Set([start]);
  // The loop also visits what it adds, each once.
  for (const id of seen) for (const other of next(id)) seen.add(other);
  return [...seen].slice(1);
}
