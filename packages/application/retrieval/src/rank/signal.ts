import { groupBy } from '@codegenie/contracts';
import type { FileIndex } from '../files/file-index.ts';

/** One kind of evidence that a file is the place to work. */
export interface Signal {
  /** The files that it puts forward. */
  readonly entries: readonly number[];
  /** From 0 to about 1. */
  valueOf(entry: number): number;
  /** As it reads after the file's path. */
  reasonOf(entry: number): string;
  /** The symbols that it points at. */
  readonly hits?: readonly Hit[];
}

export interface Hit {
  readonly passage: number;
  readonly strength: number;
  readonly reason: string;
}

/** A judgment: what each further hit in a file is worth beside the one before. */
const DECAY = 0.5;

export function signalOf(hits: readonly Hit[], index: FileIndex): Signal {
  const byEntry = groupBy(
    hits.toSorted((a, b) => b.strength - a.strength),
    ({ passage }) => index.entryAt(passage),
  );
  return {
    entries: [...byEntry.keys()],
    valueOf: (entry) =>
      byEntry.get(entry)?.reduce((sum, { strength }, at) => sum + strength * DECAY ** at, 0) ?? 0,
    reasonOf: (entry) => byEntry.get(entry)?.[0].reason ?? '',
    hits,
  };
}

export function fileAt(entry: number, index: FileIndex): number {
  return index.text.firstPassages[entry] as number;
}
