/*
 * Lenient views of parsed data. A missing or mistyped field reads as empty, so that one odd field
 * does not cost a file its other facts.
 */

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** The value under a chain of keys. Keys from the repository never reach a prototype. */
export function at(value: unknown, ...keys: readonly string[]): unknown {
  let current = value;
  for (const key of keys) {
    current = isFields(current) && Object.hasOwn(current, key) ? current[key] : undefined;
  }
  return current;
}

export function entries(value: unknown): [string, unknown][] {
  return Object.entries(fields(value));
}

export function keys(value: unknown): string[] {
  return Object.keys(fields(value));
}

/** A list's items, or a lone value as a list of one. */
export function list(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** A string or number as text; undefined for the empty string and for anything else. */
export function text(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function texts(value: unknown): string[] {
  return list(value).flatMap((item) => text(item) ?? []);
}

/** True in JSON and TOML, and in YAML, whose scalars are read as text. */
export function isTrue(value: unknown): boolean {
  return value === true || value === 'true';
}
