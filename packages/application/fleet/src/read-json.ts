import type { Store } from '@codegenie/contracts';
import type * as z from 'zod';

/** Undefined if the file is missing, damaged or of another version. */
export function readJson<Value>(
  store: Store,
  path: string,
  schema: z.ZodType<Value>,
): Value | undefined {
  const text = store.read(path);
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
