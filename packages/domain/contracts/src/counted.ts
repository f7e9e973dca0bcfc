/** `1 file`, `1,204 files`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  // `toLocaleString` would load the locale data, which takes longer than a cached run's probes.
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;
}
