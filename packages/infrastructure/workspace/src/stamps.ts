import type { Stats } from 'node:fs';
import type { Store } from '@codegenie/contracts';

const STAMP_FILE = 'stamps.json';
const FORMAT_VERSION = 1;

/** A second edit within one tick of the file system's clock would keep the first one's times. */
const TICK_MS = 50;
const COARSE_TICK_MS = 2000;

/**
 * No program can set a file's change time, so it shows an edit that keeps size and modification
 * time. As a float it resolves a quarter of a microsecond, far finer than the clock ticks.
 */
export function stampOf({ size, ino, ctimeMs, mtimeMs }: Stats, now: number): string | undefined {
  const tick = ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return now - ctimeMs > tick ? [size, ino, ctimeMs, mtimeMs].join(' ') : undefined;
}

/** The content hashes of an earlier run, by stamp. Empty if they are missing or damaged. */
export function loadHashes(store: Store): Map<string, string> {
  try {
    const { version, hashes } = JSON.parse(store.read(STAMP_FILE) ?? '{}');
    return new Map(version === FORMAT_VERSION ? hashes : []);
  } catch {
    return new Map();
  }
}

export function saveHashes(store: Store, hashes: ReadonlyMap<string, string>): void {
  store.write(STAMP_FILE, JSON.stringify({ version: FORMAT_VERSION, hashes: [...hashes] }));
}
