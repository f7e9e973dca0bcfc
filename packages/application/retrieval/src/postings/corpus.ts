import type { SegmentBuilder } from './builder.ts';

/** What an index is of. */
export interface Corpus {
  /** Of its files in the store. */
  readonly name: string;
  /** No index of another origin is believed. */
  readonly origin: string;
  /** False where the store cannot be trusted. */
  readonly isKept: boolean;
  /** Stands for all of it, if that can be told without a list. */
  readonly stamp: string | undefined;
  /** The version of each entry, by its name. */
  list(): Promise<ReadonlyMap<string, string>>;
  add(entries: ReadonlyMap<string, string>, builder: SegmentBuilder): Promise<void>;
}

/** The name carries the format's version. */
export function fileOf({ name }: Corpus, segment: 'main' | 'recent'): string {
  return `search/${name}-${segment}.v1.bin`;
}
