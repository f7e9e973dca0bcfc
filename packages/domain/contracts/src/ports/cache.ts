export interface GarbageReport {
  readonly keptEntries: number;
  readonly removedEntries: number;
  readonly freedBytes: number;
}

/**
 * JSON by key. Whatever is missing, expired or damaged is a miss, and a failed write is ignored.
 */
export interface Cache {
  get(key: string): unknown;
  put(key: string, value: unknown): void;
  collectGarbage(): GarbageReport;
}
