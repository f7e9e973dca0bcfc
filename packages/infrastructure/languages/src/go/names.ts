export const TEST_DIALECT = 'go test';

/** The member that a type has if its values are functions. */
export const CALL_NAME = '@call';

/** A module's label is its package's name, and after a blank its `//go:build` line, if it has one. */
export function labelOf(packageName: string, constraint: string): string {
  return constraint ? `${packageName} ${constraint}` : packageName;
}

export function partsOf(label: string): { packageName: string; constraint: string } {
  const blank = label.indexOf(' ');
  if (blank === -1) return { packageName: label, constraint: '' };
  return { packageName: label.slice(0, blank), constraint: label.slice(blank + 1) };
}
