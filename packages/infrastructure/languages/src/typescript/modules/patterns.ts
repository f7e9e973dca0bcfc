export interface Match<Value> {
  readonly key: string;
  readonly value: Value;
  /** What the key's `*` stands for. Undefined if the key has none. */
  readonly star: string | undefined;
}

/**
 * The entry of a `paths`, `exports` or `imports` map for a specifier: the exact key, or else the
 * pattern with the longest text before its `*`. Node gives a tie to the longer key, and the
 * compiler, in `paths`, to the earlier.
 */
export function bestMatch<Value>(
  map: ReadonlyMap<string, Value>,
  specifier: string,
  tie: 'longer' | 'earlier',
): Match<Value> | undefined {
  const exact = map.get(specifier);
  if (exact !== undefined) return { key: specifier, value: exact, star: undefined };
  let best: Match<Value> | undefined;
  for (const [key, value] of map) {
    const star = starIn(key, specifier);
    if (star === undefined) continue;
    const lead = best ? key.indexOf('*') - best.key.indexOf('*') : 1;
    const winsTie = tie === 'longer' && key.length > (best?.key.length ?? 0);
    if (lead > 0 || (lead === 0 && winsTie)) best = { key, value, star };
  }
  return best;
}

export function withStar(target: string, star: string | undefined): string {
  return star === undefined ? target : target.replaceAll('*', () => star);
}

function starIn(key: string, specifier: string): string | undefined {
  const at = key.indexOf('*');
  if (at === -1 || specifier.length < key.length - 1) return undefined;
  const suffix = key.slice(at + 1);
  const fits = specifier.startsWith(key.slice(0, at)) && specifier.endsWith(suffix);
  return fits ? specifier.slice(at, specifier.length - suffix.length) : undefined;
}
