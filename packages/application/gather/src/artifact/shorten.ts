import { cutTo } from '@codegenie/contracts';

/** Long texts, such as the body of a script, are cut to this. */
const MAX_TEXT_LENGTH = 300;

/** A list inside a list's item gets this share of the allowance, so that several items fit. */
const NESTED_SHARE = 0.5;

export interface Shortened<Value> {
  readonly value: Value;
  /** How many items were left out, by the dotted names of the fields that lead to each list. */
  readonly omitted: ReadonlyMap<string, number>;
}

/** Keeps as much of the start of each list as fits in `allowance` characters of JSON. */
export function shorten<Value>(value: Value, allowance: number, path = ''): Shortened<Value> {
  const omitted = new Map<string, number>();
  const note = (more: Iterable<readonly [string, number]>): void => {
    for (const [list, count] of more) omitted.set(list, (omitted.get(list) ?? 0) + count);
  };

  function shortenList(items: readonly unknown[]): unknown[] {
    const kept: unknown[] = [];
    let room = allowance;
    for (const item of items) {
      const short = shorten(item, allowance * NESTED_SHARE, path);
      room -= JSON.stringify(short.value).length;
      if (room < 0 && kept.length > 0) break;
      kept.push(short.value);
      note(short.omitted);
    }
    if (kept.length < items.length) note([[path, items.length - kept.length]]);
    return kept;
  }

  function shortenField([name, field]: [string, unknown]): [string, unknown] {
    const short = shorten(field, allowance, path ? `${path}.${name}` : name);
    note(short.omitted);
    return [name, short.value];
  }

  let result: unknown = value;
  if (typeof value === 'string') result = cutTo(value, MAX_TEXT_LENGTH);
  else if (Array.isArray(value)) result = shortenList(value);
  else if (value && typeof value === 'object') {
    result = Object.fromEntries(Object.entries(value).map(shortenField));
  }
  return { value: result as Value, omitted };
}
