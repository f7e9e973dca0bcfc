import { recordIn, type Store } from '@codegenie/contracts';
import type { ZodType } from 'zod';

/** A line that is damaged, or of another version, counts for nothing and is left as it is. */
export function recordsIn<Item>(store: Store, file: string, schema: ZodType<Item>): Item[] {
  return (store.read(file) ?? '')
    .split('\n')
    .flatMap((line) => recordIn(line.trim(), schema) ?? []);
}

/** An editor may have left the last line with no ending. */
export function appendRecord(store: Store, file: string, record: object): void {
  const lead = /[^\n]$/.test(store.read(file) ?? '') ? '\n' : '';
  store.append(file, `${lead}${JSON.stringify(record)}\n`);
}
