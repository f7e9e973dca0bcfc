/** `1 file`, `1,204 files`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** `1,204`. */
export function figure(count: number): string {
  // `toLocaleString` would load the locale data, which takes longer than a cached run's probes.
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** The whole number that `4000`, `10k` or `1.5M` stands for. Undefined for any other text. */
export function countIn(text: string): number | undefined {
  const [, digits, unit = ''] = /^(\d+(?:\.\d+)?)([km]?)$/.exec(text.trim().toLowerCase()) ?? [];
  const count = Math.round(Number(digits) * ({ k: 1e3, m: 1e6 }[unit] ?? 1));
  return Number.isSafeInteger(count) ? count : undefined;
}

/** The share of resolved calls, rounded down so that only a whole is `100%`. Undefined of none. */
export function resolvedShare({
  resolved,
  unresolved,
}: {
  readonly resolved: number;
  readonly unresolved: number;
}): string | undefined {
  const all = resolved + unresolved;
  return all > 0 ? `${Math.floor((100 * resolved) / all)}%` : undefined;
}
